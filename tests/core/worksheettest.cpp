#include "tests/support/lessons.h"

#include <QRegularExpression>

using namespace framewise;
using namespace framewise::test;

namespace {

/// x is 10 + 2n, so frame 3 has 16 and frame 5 has 20.
constexpr auto cartLesson = R"toml(
format = 6
title = "Cart"
script = '''
x = 10
vx = 2
mass = 7

function roll()
  x = x + vx
end

function update()
  mass = mass + 0
  roll()
end
'''
controls = [{ variable = "vx", min = 0, max = 9 }]
goals = [{ id = "far", text = "Pass 100.", frames = 10, finally = "x > 100" }]

[notes]
"vx =" = "The step, which is {vx} px. Twice the step goes twice as far."
"function roll()" = "Moves the cart."
)toml";

QString captionStep(const QString& id, const QString& keys)
{
    return "[[steps]]\nid = '" + id + "'\n" + keys + "\n";
}

QString questionStep(int frame, const QString& keys = "panes = ['stage']")
{
    const QString number = QString::number(frame);
    return captionStep("q" + number,
                       "caption = 'It rolls.'\n" + keys +
                           "\nquestion = { kind = 'number', prompt = 'Where is it in frame " + number +
                           "?', answer = 'x', unit = 'm^2', until = { frame = " + number + " } }");
}

constexpr auto resultsKeys =
    "panes = ['graphs']\ntools = ['results']\nresults = { vary = 'vx', from = 1, to = 3, "
    "runs = 3, measure = 'x', frames = 100, fit = true }";

} // namespace

class WorksheetTest : public QObject
{
    Q_OBJECT

    /// Returns the text of each page, with single spaces.
    QStringList pagesOf(const QString& lesson, const QStringList& options = {})
    {
        const QString pdf = m_folder.filePath("sheet.pdf");
        const Output made =
            test::framewise(QStringList{"export", lesson, "--worksheet", "--to", pdf} + options);
        if (made.status != 0)
            return {made.error};
        QStringList pages = execute("pdftotext", {"-layout", pdf, "-"}).out.split(u'\f', Qt::SkipEmptyParts);
        for (QString& page : pages)
            page = page.simplified();
        return pages;
    }

    QString cartWith(const QString& steps)
    {
        return put(m_folder, "cart.toml", (cartLesson + steps).toUtf8());
    }
    QString sheetWith(const QString& steps) { return pagesOf(cartWith(steps)).join(u' '); }

    QTemporaryDir m_folder;

private slots:
    void init() { skipOnWindowsWithout("pdftotext"); }

    void aHandInHasTheMeasurementsAndTheFit()
    {
        const QString pdf = m_folder.filePath("hand-in.pdf");
        const QString work = SOURCE_DIR "/tests/data/format-10.toml";
        QCOMPARE(test::framewise({"export", work, "--hand-in", "--to", pdf}).status, 0);
        const QString text = execute("pdftotext", {pdf, "-"}).out.simplified();
        // The misses' squares add up to 0.0017 m², and those of t² / 2 to 0.0392 s⁴.
        for (const char* wanted : {"Measurements", "Gap 21 mm", "g = 10 ± 0.12 m/s²"})
            VERIFY_CONTAINS(text, wanted);
    }

    void theOpeningIsPrintedAndLaterCaptionsAreNot()
    {
        const QString lesson =
            cartWith(captionStep("first", "caption = 'A {mass} kg cart.'") + questionStep(3) +
                     captionStep("later", "caption = 'It got to 16.'") + questionStep(5));
        for (const QStringList& options : {QStringList(), {"--questions", "q5"}}) {
            const QString sheet = pagesOf(lesson, options).join(u' ');
            VERIFY_CONTAINS(sheet.section("Question 1", 0, 0), "A 7 kg cart.");
            QVERIFY2(!sheet.contains("It got to"), qPrintable(sheet));
            VERIFY_CONTAINS(sheet, "m²");
        }
    }

    void theOpeningDoesNotFillInAStockTable()
    {
        const QString sheet = sheetWith(captionStep("first", "caption = 'A {mass} kg cart.'") +
                                        captionStep("second", "caption = 'It got to {x}.'\nframe = 2"));
        VERIFY_CONTAINS(sheet, "A 7 kg cart.");
        VERIFY_CONTAINS(sheet, "Trace the code");
        QVERIFY2(!sheet.contains("It got to"), qPrintable(sheet));
    }

    void aFewLinesComeWithTheirFunctionAndWhatTheyCall()
    {
        const QString keys = "panes = ['code']\nlines = ['roll()']";
        const QString sheet = sheetWith(questionStep(3, keys) + questionStep(5, keys));
        VERIFY_CONTAINS(sheet, "9 function update() ... 11 roll()");
        QCOMPARE(sheet.count("roll() — Moves the cart."), 1);
    }

    void aQuestionHasTheValuesOfItsSliders()
    {
        const QString sheet = sheetWith(questionStep(3, "panes = ['controls']") + questionStep(5));
        VERIFY_CONTAINS(sheet.section("Question 2", 0, 0), "vx = 2");
    }

    void aChallengeDefinesItsVariablesAndSaysNoMore()
    {
        const QString sheet = sheetWith(questionStep(3) + questionStep(5) +
                                        captionStep("last", "goal = 'far'\npanes = ['controls']"));
        VERIFY_CONTAINS(sheet, "vx — The step, which is 2 px. Write the values");
        VERIFY_CONTAINS(pagesOf("carts").last(), "e — The coefficient of restitution");
    }

    void aGraphIsPrintedOnlyIfItHasACurve()
    {
        const QString sheet = sheetWith(questionStep(3, "panes = ['graphs']") +
                                        questionStep(30, "panes = ['graphs']\nframe = 20\nset = { vx = 3 }"));
        QVERIFY2(!sheet.section("Question 2", 0, 0).contains("Position"), qPrintable(sheet));
        VERIFY_CONTAINS(sheet.section("Question 2", 1), "Position");
    }

    void forcesThatWereAskedAboutStayHidden()
    {
        const QString sheet = pagesOf("orbit").join(u' ').section("Question 1", 1);
        QVERIFY2(!sheet.isEmpty() && !sheet.contains(QRegularExpression(R"(\d ?N\b)")), qPrintable(sheet));
    }

    void aSketchDoesNotStartFromAnotherQuestionsAnswer()
    {
        // The first question asks for the rise in frame 1, which is 10 px, and a sketch starts from there.
        const QString sheet = pagesOf("sine-jump").join(u' ');
        VERIFY_CONTAINS(sheet, "Velocity vy");
        QVERIFY2(!sheet.contains("Velocity vy 10"), qPrintable(sheet));
        VERIFY_CONTAINS(pagesOf("sine-jump", {"--questions", "sketch"}).join(u' '), "Velocity vy 10");
        // Here the two runs have other keys, but only after the jump has begun.
        QVERIFY(!pagesOf("platformer").join(u' ').contains("Velocity vx 4"));
    }

    void noGraphShowsTheShapeThatWasToBeSketched()
    {
        const QString sheet = pagesOf("acceleration").join(u' ');
        VERIFY_CONTAINS(sheet.section("Question 3", 0, 0), "Velocity vx");
        QVERIFY2(!sheet.section("Question 3", 1).contains("Velocity vx"), qPrintable(sheet));
    }

    void aChallengeThatTellsEarlierAnswersIsOverThePage()
    {
        for (const char* paper : {"a4", "letter"}) {
            const QStringList pages = pagesOf("pendulum", {"--paper", paper});
            VERIFY_CONTAINS(pages.first(), "before you look at the next page");
            VERIFY_CONTAINS(pages.first(), "Question 2");
            QVERIFY(!pages.first().contains("2π"));
        }
    }

    void aTableOfResultsComesBeforeItsQuestionAndAwayFromEarlierOnes()
    {
        const QString table = captionStep("table", QString("caption = 'See the table.'\n") + resultsKeys);
        const QString first = sheetWith(table + questionStep(3) + questionStep(5));
        QCOMPARE(first.count("110 210 310"), 1);
        VERIFY_CONTAINS(first.section("Question 1", 0, 0), "Best-fit line");

        const QStringList pages = pagesOf(cartWith(questionStep(3) + table + questionStep(5)));
        VERIFY_CONTAINS(pages.first(), "before you look at the next page");
        VERIFY_CONTAINS(pages.value(1).section("Question 2", 0, 0), "110 210 310");

        // A question's own table is its answer.
        const QString own = sheetWith(questionStep(3, resultsKeys) + questionStep(5));
        QVERIFY2(own.contains("Question 2") && !own.contains("210"), qPrintable(own));
    }

    void everySheetIsShortAndWhole_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : loadCourse().ids())
            QTest::newRow(qPrintable(id)) << id;
    }

    void everySheetIsShortAndWhole()
    {
        QFETCH(const QString, id);
        // Letter is the shorter of the two papers.
        const QStringList pages = pagesOf(id, {"--paper", "letter"});
        const QString sheet = pages.join(u' ');
        VERIFY_CONTAINS(sheet, "Name:");
        QVERIFY(pages.size() <= 3);
        QCOMPARE(sheet.contains("update() runs once"), sheet.contains("function update"));
        for (const QString& page : pages.mid(1))
            QVERIFY2(page.startsWith("Question") || page.startsWith("Challenge") ||
                         page.startsWith("Table of results"),
                     qPrintable(page));
    }
};

FRAMEWISE_TEST(WorksheetTest)
#include "worksheettest.moc"
