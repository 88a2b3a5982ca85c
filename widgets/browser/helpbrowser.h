#pragma once

#include "widgets/browser/helppages.h"

#include <QTextBrowser>
#include <QTextObjectInterface>

namespace framewise {

/// Shows pages of help in the theme's colours, and follows their links. It draws the pictures itself, since
/// Qt's rich text neither fits one to the width nor scales it smoothly.
class HelpBrowser : public QTextBrowser, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)
public:
    HelpBrowser(const std::vector<HelpPage>& pages, const Theme& theme);

    /// The page on show, or null if there is none.
    const HelpPage* page() const;
    /// Goes to a section, and forgets the way back.
    void open(const HelpPage& page, const HelpPage::Section& section);
    /// Lays the page out again after a change to it or to the theme, and keeps the reader's place.
    void refresh();
    /// Highlights the words wherever they stand, and scrolls on to the next paragraph that has them all.
    void mark(const QStringList& words);

    QVariant loadResource(int type, const QUrl& address) override;
    QSizeF intrinsicSize(QTextDocument* text, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& bounds, QTextDocument* text, int position,
                    const QTextFormat& format) override;

private:
    const HelpPage* pageAt(const QUrl& address) const;

    const std::vector<HelpPage>& m_pages;
    const Theme& m_theme;
};

bool hasAllWords(const QString& text, const QStringList& words);

} // namespace framewise
