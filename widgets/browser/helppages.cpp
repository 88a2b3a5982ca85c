#include "widgets/browser/helppages.h"

#include "core/lesson/reference.h"
#include "widgets/code/highlighting.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace framewise {
namespace {

QString manualFile(const QString& name)
{
    QFile file(manualFolder + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

QString withoutMarkup(const QString& html)
{
    return QTextDocumentFragment::fromHtml(html).toPlainText();
}

/// The rule is that of the sites that show Markdown, so that the same links work there.
QString anchorOfHeading(const QString& title)
{
    static const QRegularExpression punctuation(QStringLiteral(R"([^\p{L}\p{N}_ -])"));
    return title.toLower().remove(punctuation).replace(u' ', u'-');
}

/// Qt's rich text has few selectors, and pads only the cells of tables.
QString asRichText(QString html)
{
    return html.replace("<p><img", "<p class='picture'><img")
        .replace("<table>", "<table width='100%'>")
        .replace("<pre", "<table width='100%'><tr><td class='code'><pre")
        .replace("\n</code></pre>", "</code></pre></td></tr></table>");
}

HelpPage manualPage(const QString& name)
{
    static const QRegularExpression heading(QStringLiteral("(?=<h[1-6]>)"));
    static const QRegularExpression pageLink(QStringLiteral(R"((href="[\w-]+)\.md)"));
    HelpPage page{.name = name};
    const QString html = asRichText(manualFile(name)).replace(pageLink, QStringLiteral("\\1.html"));
    for (QString part : html.split(heading, Qt::SkipEmptyParts)) {
        const QString text = withoutMarkup(part);
        const QString title = text.section(u'\n', 0, 0);
        const QString anchor = page.sections.empty() ? QString() : anchorOfHeading(title);
        page.sections.push_back({title, anchor, title, text});
        page.html += part.insert(part.indexOf(u'>') + 1, "<a name='" + anchor + "'></a>");
    }
    return page;
}

} // namespace

std::vector<HelpPage> manualPages()
{
    std::vector<HelpPage> pages;
    for (const QString& name : manualFile(QStringLiteral("contents")).trimmed().split(u';'))
        pages.push_back(manualPage(name + ".html"));
    return pages;
}

std::vector<HelpPage> referencePages(const Session& session, const Colours& colours)
{
    std::vector<HelpPage> pages;
    for (const Topic& topic : loadReference(&translateLessonText, session.language())) {
        QString html =
            "<h1>" + topic.title.toHtmlEscaped() + "</h1><p>" + topic.summary.toHtmlEscaped() + "</p>";
        QString names = topic.title;
        QString text = topic.summary;
        for (const Topic::Function& function : topic.functions) {
            html += "<p><b><code>" + function.call.toHtmlEscaped() + "</code></b><br>" +
                    function.summary.toHtmlEscaped() + "</p>";
            names += u' ' + function.call;
            text += u' ' + function.summary;
        }
        QStringList lines;
        for (const QString& line : topic.example.trimmed().split(u'\n'))
            lines << codeHtml(line, session, colours);
        if (!topic.example.isEmpty())
            html +=
                "<h2>" + QObject::tr("Example") + "</h2><pre><code>" + lines.join(u'\n') + "\n</code></pre>";
        pages.push_back(
            {topic.title, asRichText(html), {{topic.title, {}, names, names + u' ' + text}}, topic.example});
    }
    return pages;
}

} // namespace framewise
