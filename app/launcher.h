#pragma once

#include "app/languages.h"
#include "app/mainwindow.h"
#include "app/options.h"
#include <QUrl>

namespace framewise {

/// Owns the window, and makes it again, with its work, when the language changes.
class Launcher : public QObject
{
    Q_OBJECT
public:
    explicit Launcher(const QString& language);

    /// Throws a UsageError if the options do not fit the lesson.
    void show(const Options& options);
    /// Opens what a link to the web version leads to. False if it is damaged.
    bool show(const QUrl& link);
    /// If `open` throws a Failure, the usual lesson opens instead, with a message about `name`, and this
    /// returns false.
    bool show(const std::function<void(MainWindow&)>& open, const QString& name);
    MainWindow& window() { return *m_window; }

signals:
    void windowReplaced();

protected:
    /// macOS sends a double-clicked file as an event, not as an argument.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::unique_ptr<MainWindow> makeWindow();
    void welcome();
    void switchTo(const QString& language);

    QString m_code;
    std::optional<Translation> m_language;
    std::shared_ptr<Desk> m_desk = std::make_shared<Desk>();
    std::unique_ptr<MainWindow> m_window;
};

} // namespace framewise
