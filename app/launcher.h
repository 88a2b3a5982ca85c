#pragma once

#include "app/languages.h"
#include "app/mainwindow.h"
#include "app/options.h"

namespace framewise {

/// Owns the window, and makes it again, with its work, when the language changes.
class Launcher : public QObject
{
public:
    explicit Launcher(const QString& language);

    /// Throws a UsageError if the options do not fit the lesson.
    void show(const Options& options);
    MainWindow& window() { return *m_window; }

protected:
    /// macOS sends a double-clicked file as an event, not as an argument.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::unique_ptr<MainWindow> makeWindow();
    void switchTo(const QString& language);

    QString m_code;
    std::optional<Language> m_language;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace framewise
