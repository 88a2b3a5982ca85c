#include "widgets/browser/helpbrowser.h"

#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>
#include <QScrollBar>
#include <QTextBlock>

namespace framewise {
namespace {

QString helpStyleSheet(const Theme& theme)
{
    const Colours& colours = theme.colours();
    return QStringLiteral(R"(
        h1 { font-size: x-large; font-weight: 700; margin: 0 0 10px 0; }
        h2 { font-size: large; font-weight: 700; margin: 28px 0 6px 0; }
        h3 { font-size: medium; font-weight: 700; margin: 20px 0 6px 0; }
        p, li { line-height: 120%; }
        p { margin: 10px 0; }
        p.picture { line-height: 100%; margin: 14px 0; }
        li { margin: 4px 0; }
        strong { font-weight: 600; }
        a { color: %1; }
        code, pre { font-family: "%2"; }
        pre { white-space: pre-wrap; margin: 0; }
        table { border-collapse: collapse; margin: 8px 0 18px 0; }
        th, td { padding: 6px 8px; border-bottom: 1px solid %3; }
        th { text-align: left; font-weight: 600; }
        th, td.code { background: %4; }
        td.code { padding: 10px; border-bottom: none; })")
        .arg(colours.accent.name(), Theme::codeFont(1).family(), colours.border.name(), colours.panel.name());
}

QString manualPictureFile(const QTextFormat& format)
{
    return manualFolder + format.toImageFormat().name();
}

} // namespace

bool hasAllWords(const QString& text, const QStringList& words)
{
    return std::ranges::all_of(
        words, [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

HelpBrowser::HelpBrowser(const std::vector<HelpPage>& pages, const Theme& theme)
    : m_pages(pages), m_theme(theme)
{
    setOpenExternalLinks(true);
    document()->documentLayout()->registerHandler(QTextFormat::ImageObject, this);
    document()->setIndentWidth(theme.barPx(26));
}

const HelpPage* HelpBrowser::page() const
{
    return pageAt(source());
}

const HelpPage* HelpBrowser::pageAt(const QUrl& address) const
{
    const auto found = std::ranges::find(m_pages, address.path().mid(1), &HelpPage::name);
    return found == m_pages.end() ? nullptr : &*found;
}

void HelpBrowser::open(const HelpPage& page, const HelpPage::Section& section)
{
    QUrl address(QStringLiteral("qrc:"));
    address.setPath(u'/' + page.name);
    if (!section.anchor.isEmpty())
        address.setFragment(section.anchor);
    setSource(address);
    clearHistory();
}

void HelpBrowser::refresh()
{
    const int place = verticalScrollBar()->value();
    document()->setDefaultStyleSheet(helpStyleSheet(m_theme));
    document()->setDocumentMargin(m_theme.barPx(m_theme.isPhone() ? 8 : 20));
    if (!page())
        return;
    reload();
    // A page is laid out in slices, and asking for its size finishes that.
    verticalScrollBar()->setMaximum(qRound(document()->size().height()) - viewport()->height());
    verticalScrollBar()->setValue(place);
}

void HelpBrowser::mark(const QStringList& words)
{
    QTextCharFormat highlight;
    highlight.setBackground(m_theme.colours().current);
    QList<ExtraSelection> marks;
    for (const QString& word : words) {
        // Single letters are everywhere, and would take long to mark.
        for (QTextCursor hit(document()); word.size() > 1 && !(hit = document()->find(word, hit)).isNull();)
            marks.append({hit, highlight});
    }
    setExtraSelections(marks);

    for (QTextBlock block = document()->begin(); !words.isEmpty() && block.isValid(); block = block.next()) {
        const QRect line = cursorRect(QTextCursor(block));
        if (line.top() < 0 || !hasAllWords(block.text(), words))
            continue;
        if (line.top() > viewport()->height() * 2 / 3)
            verticalScrollBar()->setValue(verticalScrollBar()->value() + line.top() -
                                          viewport()->height() / 3);
        break;
    }
}

QVariant HelpBrowser::loadResource(int /*type*/, const QUrl& address)
{
    const HelpPage* found = pageAt(address);
    return found ? found->html : "<p>" + tr("Nothing was found.") + "</p>";
}

QSizeF HelpBrowser::intrinsicSize(QTextDocument* text, int /*position*/, const QTextFormat& format)
{
    // The pictures are of the window, whose text is larger than a page's.
    const QSizeF size = QSizeF(QImageReader(manualPictureFile(format)).size()) * 0.8 * m_theme.barScale();
    return size * std::clamp((text->textWidth() - 2 * text->documentMargin() - 1) / size.width(), 0.0, 1.0);
}

void HelpBrowser::drawObject(QPainter* painter, const QRectF& bounds, QTextDocument* /*text*/,
                             int /*position*/, const QTextFormat& format)
{
    const QRect place = bounds.toRect();
    const QSize pixels = place.size() * devicePixelRatioF();
    const QString key = manualPictureFile(format) + QString::number(pixels.width());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(manualPictureFile(format))
                      .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QPixmapCache::insert(key, picture);
    }
    painter->save();
    painter->drawPixmap(place, picture);
    painter->setPen(m_theme.colours().border);
    painter->drawRect(place.adjusted(0, 0, -1, -1));
    painter->restore();
}

} // namespace framewise
