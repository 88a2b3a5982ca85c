#include "tests/window/app.h"
#include "widgets/browser/helpbrowser.h"

#include <QAbstractTextDocumentLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>

using namespace framewise;
using namespace framewise::test;

namespace {

/// The window, with Help open.
struct OpenHelp {
    explicit OpenHelp(QSize size = {1280, 720}) : app("gravity", 0, size)
    {
        app.press("Shift+F1");
        page = app.find<HelpBrowser>();
        sought = page->window()->findChild<QLineEdit*>();
        list = page->window()->findChild<QListWidget*>();
    }

    void clickLink(const QString& text) const
    {
        QTextCursor link = page->document()->find(text, 0, QTextDocument::FindCaseSensitively);
        link.setPosition(link.selectionStart() + 2);
        page->setTextCursor(link);
        QTest::mouseClick(page->viewport(), Qt::LeftButton, {}, page->cursorRect(link).center());
    }

    QString topLine() const { return page->cursorForPosition({40, 8}).block().text(); }

    App app;
    HelpBrowser* page = nullptr;
    QLineEdit* sought = nullptr;
    QListWidget* list = nullptr;
};

} // namespace

class HelpTest : public QObject
{
    Q_OBJECT
private slots:
    void everyLinkAndPictureOfTheManualIsThere()
    {
        const std::vector<HelpPage> pages = manualPages();
        const QRegularExpression target("(?:href|src)=\"(?!https:)([^\"#]*)#?([^\"]*)");
        int count = 0;
        for (const HelpPage& page : pages) {
            for (const QRegularExpressionMatch& link : target.globalMatch(page.html)) {
                ++count;
                const QString name = link.captured(1).isEmpty() ? page.name : link.captured(1);
                const QByteArray where = (page.name + ": " + link.captured()).toUtf8();
                QVERIFY2(QFile::exists(manualFolder + name), where);
                if (const auto to = std::ranges::find(pages, name, &HelpPage::name); to != pages.end())
                    QVERIFY2(std::ranges::count(to->sections, link.captured(2), &HelpPage::Section::anchor) ==
                                 1,
                             where);
            }
        }
        QVERIFY(count > 100);
    }

    void linksLeadToPagesAndHeadingsAndBack()
    {
        const OpenHelp help;
        QCOMPARE(help.list->currentItem()->text(), "Teacher's guide");
        help.clickLink("Ask why");
        QCOMPARE(help.topLine(), "Ask why");
        help.clickLink("More questions");
        QCOMPARE(help.topLine(), "Why?");
        QCOMPARE(help.list->currentItem()->text(), "The window in detail");
        QTest::keyClick(help.page, Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(help.list->currentItem()->text(), "Teacher's guide");
        QCOMPARE(help.topLine(), "Ask why");
    }

    void theKeyboardReachesPagesAndLinks()
    {
        const OpenHelp help;
        QTest::keyClick(help.page, Qt::Key_Tab);
        QTest::keyClick(help.page, Qt::Key_Return);
        QVERIFY(help.page->toPlainText().startsWith("The window in detail"));
        QTest::keyClick(help.list, Qt::Key_Down);
        QVERIFY(help.page->toPlainText().startsWith("Python"));
    }

    void aSearchFindsASection()
    {
        OpenHelp help;
        QTest::keyClicks(help.sought, "print worksheet");
        QCOMPARE(help.topLine(), "Print a worksheet");
        QVERIFY(!help.page->extraSelections().isEmpty());
        // There is no example here to run, and the window must not take Enter to mean Close.
        QTest::keyClick(help.sought, Qt::Key_Return);
        QVERIFY(help.page->isVisible());
        QVERIFY(!help.app.session.playing());
        QTest::keyClick(help.list, Qt::Key_End);
        QVERIFY(help.list->currentItem() && !help.list->currentItem()->isHidden());
        QTest::keyClicks(help.sought, "zzz");
        QCOMPARE(help.page->toPlainText(), "Nothing was found.");
    }

    void theReadersPlaceOutlastsAChangeOfThemeOrLanguage()
    {
        OpenHelp help;
        help.clickLink("Compare two runs");
        help.app.workspace.theme.setKind(Theme::Kind::Dark);
        help.app.workspace.commands[Command::InPython]->trigger();
        help.app.settle();
        QCOMPARE(help.topLine(), "Compare two runs");
        QCOMPARE(help.list->currentItem()->text(), "Teacher's guide");
        QCOMPARE(help.list->findItems("Classes and dicts", Qt::MatchExactly).size(), 1);
    }

    void theGuideFitsTheWidth()
    {
        for (const QSize size : {QSize(1024, 768), QSize(390, 760)}) {
            const OpenHelp help(size);
            QVERIFY(help.page->window()->width() <= size.width());
            QVERIFY(help.page->document()->size().width() <= help.page->viewport()->width());
        }
    }
};

FRAMEWISE_TEST(HelpTest)
#include "helptest.moc"
