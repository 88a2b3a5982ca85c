#include "core/script/phrase.h"
#include "tests/support/lessons.h"
#include "tests/window/likeness.h"

#include <QImage>
#include <QPainter>

using namespace framewise;
using namespace framewise::test;

namespace {

/// Takes the place of LÖVE's own loop, so that it runs 60 frames of a sixtieth of a second.
const char* const fixedLoop = R"(
function love.run()
  if love.load then love.load({}) end
  local g = love.graphics
  for frame = 1, 60 do
    love.event.pump()
    if love.update then love.update(1 / 60) end
    g.origin()
    g.clear(g.getBackgroundColor())
    if love.draw then love.draw() end
    if frame == 60 then
      g.captureScreenshot(function(image)
        local file = io.open(os.getenv("PICTURE"), "wb")
        file:write(image:encode("png"):getString())
        file:close()
      end)
    end
    g.present()
  end
  return function() return 0 end
end
function love.errorhandler(message) io.stderr:write(message) os.exit(1) end
)";

struct Outcome {
    Output output;
    QImage picture;
};

/// What real LÖVE makes of a program, and then what Framewise does.
std::pair<Outcome, Outcome> runInBoth(const QString& name)
{
    const QTemporaryDir folder;
    QImage tiles(16, 16, QImage::Format_ARGB32);
    tiles.fill(Qt::red);
    QPainter(&tiles).fillRect(8, 0, 5, 8, Qt::blue);
    tiles.save(folder.filePath("tiles.png"));
    QFile::copy(folder.filePath("tiles.png"), folder.filePath("tiles@2x.png"));
    const QString picture = folder.filePath("picture.png");

    put(folder, "main.lua", (sourceFile(name) + fixedLoop).toUtf8());
    const Outcome real{
        execute("xvfb-run", {"-a", "love", folder.path()}, {},
                {{"ALSOFT_DRIVERS", "null"}, {"PICTURE", picture}, {"XDG_DATA_HOME", folder.path()}}),
        QImage(picture)};
    QFile::remove(picture);
    put(folder, "main.lua", sourceFile(name).toUtf8());
    test::framewise({"export", folder.path(), "--frames", "60", "--only", "stage", "--to", picture});
    return {real, {test::framewise({"run", folder.path(), "--frames", "60"}), QImage(picture)}};
}

} // namespace

/// Debian's `love` is the judge.
class RealLoveTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void printsTheSame_data()
    {
        QTest::addColumn<QString>("program");
        for (const char* name : {"numbers", "language", "modules"})
            QTest::newRow(name) << QString("tests/data/love/%1.lua").arg(name);
    }
    void printsTheSame()
    {
        QFETCH(QString, program);
        const auto [real, own] = runInBoth(program);
        QVERIFY2(real.output.status == 0, qPrintable(real.output.error));
        QVERIFY(real.output.out.count('\n') > 15);
        // The notice about a skipped call comes after the output.
        QStringList lines = own.output.error.split('\n');
        lines.removeIf([](const QString& line) { return line.contains("Framewise skips it"); });
        QCOMPARE(lines, real.output.out.split('\n'));
    }

    void aTranslucentCanvasIsMultipliedByItsAlphaEachTime()
    {
        const auto [real, own] = runInBoth("tests/data/love/blending.lua");
        for (const QPoint place : {QPoint(30, 30), QPoint(110, 30)})
            COMPARE_NEAR(qGreen(own.picture.pixel(place)), qGreen(real.picture.pixel(place)), 2);
    }

    void drawsTheSamePicture_data()
    {
        QTest::addColumn<QString>("program");
        for (const char* name : {"tests/data/love/shapes.lua", "tests/data/love/textures.lua",
                                 "tests/data/love/blending.lua", "tests/data/love/pictures.lua",
                                 "tests/data/love/background.lua", "resources/starters/keys.lua"})
            QTest::newRow(name) << name;
    }
    void drawsTheSamePicture()
    {
        QFETCH(QString, program);
        const auto [real, own] = runInBoth(program);
        QVERIFY2(!real.picture.isNull(), qPrintable(real.output.error));
        QCOMPARE(own.picture.size(), real.picture.size());
        const auto [drawn, differing] = comparePictures(real.picture, own.picture);
        // Only pixels on edges may differ, and those are a few in a hundred of the ones drawn.
        QVERIFY2(differing * 100 < drawn * 4, qPrintable(phrase("%1 of %2", differing, drawn)));
    }
};

FRAMEWISE_TEST(RealLoveTest)
#include "reallovetest.moc"
