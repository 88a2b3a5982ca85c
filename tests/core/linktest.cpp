#include "core/lesson/link.h"
#include "tests/support/lessons.h"

#include <QRandomGenerator>

using namespace framewise;
using namespace framewise::test;

namespace {

const char* const siteUrl = "https://school.example/framewise/";

Destination followed(const QString& link)
{
    return destinationOf(QUrl(link)).value_or(Destination());
}

QString refusalOf(const QString& link)
{
    try {
        followed(link);
    } catch (const Failure& failure) {
        return failure.problem().message;
    }
    return {};
}

} // namespace

/// Links to the web version.
class LinkTest : public TestCase
{
    Q_OBJECT
private slots:
    void theQueryNamesAPlace()
    {
        QVERIFY(!destinationOf(QUrl("?lang=de&utm_source=mail")));
        const Destination place = followed("?lesson=gravity&frame=65&variant=move-first");
        QCOMPARE(place.work.frame, 65);
        QCOMPARE(place.work.versions.recipe, recipeOf(*place.lesson, "move-first"));
        QCOMPARE(followed("?lesson=carts&step=harder").step, 1);
        QCOMPARE(followed("?lesson=carts&step=2").step, 1);
        QCOMPARE(linkTo(QUrl(siteUrl), *place.lesson, place.work.versions, 65).query(),
                 "lesson=gravity&variant=move-first&frame=65");
    }

    void theFragmentCarriesCodeSeedAndInputs()
    {
        for (const char* id :
             {"gravity", SOURCE_DIR "/tests/data/format-3.toml", SOURCE_DIR "/resources/starters/keys.lua"}) {
            const LessonPointer lesson = loadLesson(id);
            Versions versions{.recipe = recipeOf(*lesson)};
            versions.recipe.script += "\n-- Zoë's & #1\n";
            versions.recipe.seed = 77;
            versions.recipe.inputs.add({4, "x = 0"});
            const Work work =
                followed(linkTo(QUrl(siteUrl), *lesson, versions, 12).toString(QUrl::FullyEncoded)).work;
            QVERIFY(work.versions.recipe.hasCodeOf(versions.recipe) &&
                    work.versions.recipe.inputs == versions.recipe.inputs);
            QCOMPARE(work.versions.recipe.seed, 77);
            QCOMPARE(work.frame, 12);
        }
    }

    void aLinkOfTheFirstReleaseStillOpens()
    {
        // The text "\n[saved]\nseed = 5\n", packed by Python's zlib and base64.
        QCOMPARE(followed("?lesson=wander#work=AAAAEnja44ouTixLTYnlKk5NTVGwVTDlAgA3DgU9")
                     .work.versions.recipe.seed,
                 5);
    }

    void aBadLinkSaysWhatIsWrong()
    {
        VERIFY_CONTAINS(refusalOf("?lesson=gravty"), "gravity");
        VERIFY_CONTAINS(refusalOf("?lesson=/etc/passwd"), "no lesson");
        VERIFY_CONTAINS(refusalOf("?frame=-1"), "from 0 to");
        VERIFY_CONTAINS(refusalOf("?step=99"), "no step");
        VERIFY_CONTAINS(refusalOf("?variant=none"), "none");
        VERIFY_CONTAINS(refusalOf("#work=" + QString(40'000, u'A')), "too long");
        for (const char* fragment : {"#work=", "#work=!!", "#top", "#file=_____wAA"})
            VERIFY_CONTAINS(refusalOf(fragment), "damaged");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("qUncompress"));
        const QString refusal =
            refusalOf(QString("#work=AAAAEnja44ouTixLTYnlKk5NTVGwVTDlAgA3DgU9").chopped(3) + "AAA");
        VERIFY_CONTAINS(refusal, "damaged");
    }

    void tooMuchForALinkIsRefused()
    {
        const LessonPointer lesson = loadLesson("gravity");
        Versions versions{.recipe = recipeOf(*lesson)};
        QRandomGenerator random(15);
        for (int line = 0; line < 5000; ++line)
            versions.recipe.script += "-- " + QString::number(random.generate64()) + '\n';
        QVERIFY_THROWS_EXCEPTION(Failure, linkTo(QUrl(siteUrl), *lesson, versions, 0));
    }
};

FRAMEWISE_TEST(LinkTest)
#include "linktest.moc"
