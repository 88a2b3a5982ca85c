#include "app/keptcommands.h"
#include "core/lesson/loader.h"
#include "core/lesson/writer.h"
#include "core/session/keptwork.h"
#include "tests/window/app.h"
#include "widgets/code/codeview.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QRandomGenerator>

using namespace framewise;
using namespace framewise::test;

/// Seeded walks that type numbered markers, and look for each of them after every action.
/// FRAMEWISE_WORK_WALKS sets how many there are.
class LostWorkTest : public framewise::test::TestCase
{
    Q_OBJECT
    enum Subject : std::uint8_t { Challenges, Gravity, Program };

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<App> m_app;
    QRandomGenerator m_random;
    QString m_path;
    /// The file that another editor has open, and what it held when that editor read it.
    QString m_shared;
    QString m_oldText;
    int m_count = 0;
    /// Markers that the window must have, by what they were typed into. A new answer replaces the old one.
    QMap<QString, QString> m_onScreen;
    /// Markers that the user has let go from the window. They must be in a file or in kept work.
    QStringList m_putAway;
    /// The other editor's, which must be in one of those places too, until it saves over them itself.
    QStringList m_theirs;

    Document& document() { return m_app->window.document(); }
    QString marker(const QString& place = {})
    {
        const QString text = QString::number(770'000 + ++m_count);
        return m_onScreen[place.isEmpty() ? text : place] = text;
    }
    bool offers(const QString& text) { return m_app->text("notice.text").contains(text); }
    void letGo() { m_putAway += std::exchange(m_onScreen, {}).values(); }

    static QStringList lacking(QStringList markers, const QString& text)
    {
        markers.removeIf([&text](const QString& one) { return text.contains(one); });
        return markers;
    }

    QString elsewhere() const
    {
        QString text;
        for (QDirIterator files(m_folder->path(), QDir::Files); files.hasNext();)
            text += readTextFile(files.next());
        for (const KeptWork& work : keptCopies())
            text += textOfCopy(work.file);
        return text;
    }

    void typeSomething()
    {
        App& app = *m_app;
        const int kind = m_random.bounded(6);
        if (auto* field = app.find<QLineEdit>("answer.0");
            field && field->isVisible() && !app.workspace.author.active()) {
            field->setFocus();
            app.press("Ctrl+A");
            app.type(marker(app.workspace.guide.step().id) + (kind < 3 ? "" : "ish"));
            field->clearFocus();
        } else if (kind == 5 && !app.workspace.author.active() && app.workspace.edits.allowed()) {
            app.press("Ctrl+G");
            app.type("frame + " + marker() + '\n');
        } else if (app.workspace.edits.allowed()) {
            app.append((kind == 0 ? "= " : "-- ") + marker());
        }
    }

    void moveAbout()
    {
        App& app = *m_app;
        const Lesson& lesson = app.session.lesson();
        const int kind = m_random.bounded(8);
        const int variant = m_random.bounded(static_cast<int>(lesson.variants.size()) + 1);
        if (kind == 0)
            app.press("F9 Ctrl+Z Ctrl+Shift+Z");
        else if (lesson.steps.empty())
            app.press("Ctrl+Tab");
        else if (kind < 5)
            app.press(kind < 4 ? "PgDown" : "PgUp", m_random.bounded(1, 4));
        else if (kind == 5)
            app.press("F4");
        else if (app.workspace.edits.allowed())
            app.choose("header.variant", variant == 0 ? "Original" : lesson.variants[variant - 1].title);
    }

    void editTheLesson()
    {
        App& app = *m_app;
        app.press("Ctrl+Shift+E");
        app.workspace.author.turnTo(Author::Page::Lesson, -1);
        app.settle();
        app.find("field.summary")->setFocus();
        app.press("Ctrl+End");
        app.type(' ' + marker());
        if (m_random.bounded(2) == 0) {
            app.append("-- " + marker());
        } else {
            app.press("Ctrl+Shift+A");
            app.settle();
            app.type(marker());
        }
        app.settle();
        app.press("Ctrl+Shift+E");
    }

    void save()
    {
        App& app = *m_app;
        if (m_shared == m_path) {
            if (document().changedOnDisk())
                whenAskedClick("Yes");
            app.press("Ctrl+S");
            waitForAnswers();
            const QString code = app.find<CodeView>()->text();
            m_app.reset();
            m_app = std::make_unique<App>(m_path);
            QCOMPARE(m_app->find<CodeView>()->text(), code);
            // This window has not seen those being typed, so an older copy only has to leave them kept.
            letGo();
            return;
        }
        app.workspace.commands[Command::WriteProgram]->trigger();
        if (offers("Writing would erase"))
            app.answerNotice(m_random.bounded(2) == 0 ? "Write anyway" : "Leave the file");
    }

    void changeOutside()
    {
        const bool isOlder = m_random.bounded(2) == 0;
        const QString theirs = QString::number(880'000 + ++m_count);
        const QString text = isOlder ? m_oldText : readTextFile(m_shared);
        m_theirs.removeIf([&text](const QString& one) { return !text.contains(one); });
        m_theirs << theirs;
        // What the other editor overwrites while no window has it is not this program's to keep.
        const QString held = document().text() + elsewhereButTheShared();
        m_putAway.removeIf([&](const QString& one) { return !held.contains(one) && !text.contains(one); });
        writeFile(m_shared, ((m_shared == m_path ? "# " : "-- ") + theirs + '\n' + text).toUtf8());
        QTRY_VERIFY_WITH_TIMEOUT(offers("Another program has") || offers("changed both") ||
                                     document().text().contains(theirs),
                                 60'000);
        if (!offers("nother program"))
            return;
        const bool loads = m_random.bounded(3) == 0;
        if (loads)
            letGo();
        m_app->answerNotice(loads ? "Load the changed file" : "Keep my work");
    }

    QString elsewhereButTheShared() const { return elsewhere().remove(readTextFile(m_shared)); }

    /// The window ends as in a crash, or by going to another lesson, and its work is taken up again.
    void leaveAndReturn(bool crashes)
    {
        if (!document().worthAsking())
            return;
        if (crashes) {
            m_app.reset();
            m_app = std::make_unique<App>("walls");
            m_app->window.kept().offer(KeptCommands::Occasion::Start);
            m_app->answerNotice("Go on with it");
            return;
        }
        whenAskedClick("Do not save");
        m_app->window.files().open("walls");
        waitForAnswers();
        QCOMPARE(m_app->session.lesson().origin, "walls");
        const std::vector<KeptWork> kept = keptCopies();
        m_app->window.keeper().recover(*std::ranges::find(kept, KeptWork::State::PutAway, &KeptWork::state));
        m_app->settle();
    }

    void act(int action)
    {
        if (action < 7) {
            typeSomething();
        } else if (action < 12) {
            moveAbout();
        } else if (action == 12 && m_shared == m_path) {
            editTheLesson();
        } else if (action < 15) {
            save();
        } else if (action < 17) {
            changeOutside();
        } else if (action == 17) {
            m_app->window.document().translate();
        } else {
            leaveAndReturn(action == 18);
            // What was written into a program's files before is no longer known to be the user's own.
            if (m_shared != m_path && lacking(m_onScreen.values(), document().text()).isEmpty())
                letGo();
        }
    }

private slots:
    void cleanup()
    {
        m_app.reset();
        QDir(recoveryFolder()).removeRecursively();
    }

    void everyMarkerOutlivesARandomWalk_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(qEnvironmentVariableIntValue("FRAMEWISE_WORK_WALKS"), 6); ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void everyMarkerOutlivesARandomWalk()
    {
        QFETCH(int, seed);
        m_random.seed(seed);
        m_onScreen.clear();
        m_putAway.clear();
        m_theirs.clear();
        m_count = 0;
        m_folder = std::make_unique<QTemporaryDir>();
        if (seed % 3 == Program) {
            m_shared = put(*m_folder, "ball.lua", "return { x = 0 }\n");
            m_path = put(*m_folder, "main.lua",
                         "ball = require('ball')\nfunction love.update() ball.x = ball.x + 1 end\n"
                         "function love.draw() love.graphics.circle('fill', ball.x, 9, 9) end\n");
        } else {
            m_shared = m_path =
                put(*m_folder, "walk.toml",
                    seed % 3 == Challenges ? twoChallenges()
                                           : sourceFile("resources/lessons/gravity.toml").toUtf8());
        }
        m_oldText = readTextFile(m_shared);
        m_app = std::make_unique<App>(m_path);
        for (int i = 0; i < 80 && !QTest::currentTestFailed(); ++i) {
            const int action = m_random.bounded(20);
            act(action);
            const QString shown = document().text();
            const QString anywhere = shown + elsewhere();
            const QStringList lost =
                lacking(m_onScreen.values(), shown) + lacking(m_putAway + m_theirs, anywhere);
            QVERIFY2(lost.isEmpty(),
                     qPrintable(phrase("%1 was lost at action %2, of kind %3", lost.join(' '), i, action)));
        }
        QVERIFY(m_count > 12);
    }
};

FRAMEWISE_TEST(LostWorkTest)
#include "lostworktest.moc"
