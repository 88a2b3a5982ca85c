// Measures the speed and memory figures in docs/performance.md. It needs a 1920 × 1080 display.

#include "app/mainwindow.h"
#include "core/analysis/fitting.h"
#include "core/analysis/sweep.h"
#include "core/explanation/report.h"
#include "core/lab/rates.h"
#include "core/lab/tabledraft.h"
#include "core/lab/tablefile.h"
#include "core/lab/trackedtable.h"
#include "core/lesson/course.h"
#include "core/lesson/loader.h"
#include "core/lesson/reader.h"
#include "core/lesson/studentcopy.h"
#include "core/lesson/writer.h"
#include "core/marking/classmarks.h"
#include "core/session/measurables.h"
#include "tests/support/clips.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTimer>

#include <lauxlib.h>
#include <lualib.h>

#include <ctime>
#include <iostream>

using namespace framewise;

namespace {

constexpr int tenMinutes = 18'000;

double milliseconds(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The time at this share of the way from the fastest of some runs to the slowest.
double quantile(double share, int runs, const std::function<void(int)>& work)
{
    std::vector<double> times(static_cast<std::size_t>(runs));
    for (int i = 0; i < runs; ++i)
        times[i] = milliseconds([&] { work(i); });
    std::ranges::sort(times);
    return times[qRound(share * (runs - 1))];
}

void report(const char* what, double value, const char* unit, double limit = 0)
{
    const QString verdict =
        limit == 0 ? QString() : phrase(QString("limit %1%2"), limit, value > limit ? ", MISSED" : "");
    std::cout
        << QString::asprintf("%-58s %9.2f %-3s %s\n", what, value, unit, qPrintable(verdict)).toStdString()
        << std::flush;
}

double residentMegabytes()
{
    QProcess ps;
    ps.start("ps", {"-o", "rss=", "-p", QString::number(QCoreApplication::applicationPid())});
    ps.waitForFinished();
    return ps.readAll().trimmed().toDouble() / 1024;
}

void wait(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

class Bench
{
public:
    Bench()
    {
        m_window.resize(1920, 1080);
        m_window.show();
    }

    void memoryOfAnHour()
    {
        open("gravity", m_endless, 100);
        const double before = residentMegabytes();
        show({108'000});
        report("an hour of one ball adds", residentMegabytes() - before, "MB", 30);
        const auto compute = [this](int frames) {
            const auto run = startRun(m_session.recipe());
            run->watch(m_session.motionValues());
            run->advanceTo(frames);
        };
        // Both sides take equally long and alternate, so that a busy machine slows them alike.
        double once = 1e9;
        double inTenths = 1e9;
        for (int i = 0; i < 9; ++i) {
            once = std::min(once, milliseconds([&] { compute(108'000); }));
            inTenths = std::min(inTenths, milliseconds([&] {
                                    for (int tenth = 0; tenth < 10; ++tenth)
                                        compute(10'800);
                                }));
        }
        report("ten times the frames costs", 10 * once / inTenths, "x", 11);
    }

    void longTable()
    {
        QByteArray bytes = "Time (s);x (m);y (m)\n";
        for (int row = 0; row < 1'000'000; ++row) {
            const double time = row * 0.001;
            bytes += QString::asprintf("%.3f;%.6E;%.6E\n", time, std::sin(time), std::cos(time))
                         .replace(u'.', u',')
                         .toLatin1();
        }
        open("gravity", m_endless, 0);
        RealData data;
        report("opening a table of a million rows", milliseconds([&] {
                   data =
                       TableDraft(std::move(readTable(bytes).runs.front()), measurablesOf(m_session)).data();
               }),
               "ms", 2000);
        report("  its velocities", milliseconds([&] { ratesOf(data.pointsOf(data.matches.front())); }), "ms");
        Work work = workOf(m_session.lesson());
        work.data = data;
        QString text;
        const auto save = [&] { text = textWithWork(m_session.lesson(), work); };
        report("  its text, for the first save", milliseconds(save), "ms");
        report("  its text, for each later one", milliseconds(save), "ms");
        report("  reading the saved work", milliseconds([&] { readLesson(text); }), "ms");
    }

    void video()
    {
        const QTemporaryDir folder;
        const auto thrown = [](double t) { return QPointF(200.5 + 500 * t, 900.5 - 1000 * t + 330 * t * t); };
        const QString path = folder.filePath("throw.mp4");
        test::writeClip(path, {.size = {1920, 1080},
                               .frames = 90,
                               .radius = 18,
                               .path = thrown,
                               .exposure = 0.5,
                               .filters = {"noise=alls=4:allf=t"},
                               .options = {"-maxrate", "20M", "-bufsize", "20M"}});
        QStringList rows;
        QStringList remarks;
        const auto track = [&](int) {
            rows = trackedTable(path, {0, {200, 900}}, remarks).trimmed().split(u'\n');
        };
        report("decoding and tracking 3 s of 1080p, at 20 Mbit/s", quantile(0.5, 3, track), "ms", 2000);
        double worst = 0;
        for (const QString& row : rows.mid(1)) {
            const auto cell = [&row](int column) { return row.section(u',', column, column).toDouble(); };
            worst = std::max(worst, QLineF({cell(2) + 0.5, cell(3) + 0.5}, thrown(cell(1))).length());
        }
        report("its worst point is off by", worst, "px", 1);
    }

    void millionFrames()
    {
        Lesson lesson = lessonFromScript(
            "import matplotlib.pyplot as plt\nx, v, t, dt, k = 1, 0, 0, 0.001, 4\nts, xs, vs = [t], [x], "
            "[v]\nfor i in range(1_000_000):\n    v -= k * x * dt\n    x += v * dt\n    t += dt\n    "
            "ts.append(t)\n    xs.append(x)\n    vs.append(v)\nplt.plot(ts, xs)\n",
            {}, Language::python());
        const Recipe recipe = recipeOf(lesson);
        report("a million frames of Python, opened and run to the end", milliseconds([&] {
                   m_window.document().open(std::make_shared<Lesson>(std::move(lesson)), recipe, 0);
                   m_workspace.stepper.toEnd();
                   m_workspace.scheduler.finish();
                   settle();
               }),
               "ms");
        report("  the slowest of 40 frames, reached, explained and shown",
               quantile(1, 40, [&](int i) { show({(i + 1) * 618'034 % 1'000'000}); }), "ms", 50);
        report("  playing, a frame", play(500'000), "ms", 16);
        report("  resident memory", residentMegabytes(), "MB", 300);
    }

    void replay()
    {
        for (const QString iterator : {"ipairs", "pairs"}) {
            Recipe recipe;
            recipe.script =
                readTextFile(SOURCE_DIR "/tests/benchmarks/bodies.lua").replace("ipairs", iterator);
            compareWithStock("200 bodies by " + iterator, recipe,
                             {Formula("bodies[1].x"), Formula("bodies[1].y")}, 1000);
        }
        compareWithStock("200 bodies by a numeric for",
                         {.script = readTextFile(SOURCE_DIR "/tests/benchmarks/bodies.lua")
                                        .replace(QRegularExpression(R"(for _, (\w+) in ipairs\(bodies\) do)"),
                                                 "for i = 1, #bodies do local \\1 = bodies[i]")},
                         {Formula("bodies[1].x"), Formula("bodies[1].y")}, 1000);
        open("gravity", m_endless, tenMinutes);
        compareWithStock("one ball", m_session.recipe(), m_session.motionValues(), tenMinutes);
        report("a slider move, from the change to the screen",
               quantile(0.5, 15,
                        [&](int i) {
                            m_workspace.edits.setValues({{"gravity", 1 + (i + 1) % 2 * 0.1}},
                                                        Edits::From::Start);
                            settle();
                        }),
               "ms");
        report("an edit, from the replay's start to the screen",
               quantile(0.5, 15,
                        [&](int) {
                            m_workspace.edits.type(m_session.recipe().script + "\n--");
                            {
                                // Any command first runs what has been typed.
                                const Transaction command(m_workspace.transactor);
                            }
                            settle();
                        }),
               "ms", 50);
    }

    /// Processor time for a first run, with compiling, limits and recording, against CPython's without its
    /// start.
    static double againstCPython(const QString& path)
    {
        const Recipe recipe{.script = readTextFile(path), .language = &Language::python()};
        double theirs = 1e9;
        double own = 1e9;
        for (int i = 0; i < 5; ++i) {
            QProcess cpython;
            cpython.start("/usr/bin/python3", {"-c",
                                               "import numpy, random, sys, time\nstart = "
                                               "time.process_time()\nexec(open(sys.argv[1]).read(), {})\n"
                                               "print(time.process_time() - start, file=sys.stderr)",
                                               path});
            cpython.waitForFinished();
            theirs = std::min(theirs, cpython.readAllStandardError().trimmed().toDouble());
            const std::clock_t start = std::clock();
            const auto run = startRun(recipe);
            run->advanceTo(limits::frames);
            own = std::min(own, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
            if (run->error() || run->journal().output.back().text !=
                                    QString::fromUtf8(cpython.readAllStandardOutput().trimmed()))
                qFatal("%s does not give what CPython gives.", qPrintable(path));
        }
        return own / theirs;
    }

    void python()
    {
        report("VPython's vectors, against a class in CPython",
               againstCPython(SOURCE_DIR "/tests/benchmarks/orbits.py"), "x", 0.5);
        report("  the same with spheres", againstCPython(SOURCE_DIR "/tests/benchmarks/planet.py"), "x", 0.5);
        const QDir folder(SOURCE_DIR "/tests/benchmarks/python");
        const QStringList names = folder.entryList({"*.py"});
        double product = 1;
        for (const QString& name : names) {
            const double ratio = againstCPython(folder.filePath(name));
            report(qPrintable(name + ", against CPython"), ratio, "x", 2.5);
            product *= ratio;
        }
        report("  their geometric mean", std::pow(product, 1.0 / static_cast<double>(names.size())), "x",
               1.5);
    }

    void stepsAndPlay()
    {
        open("gravity", m_endless, tenMinutes);
        const auto seeks = [this](int frame) {
            return quantile(0.5, 101, [&](int i) { show({frame - i * 7 % 20}); });
        };
        const double late = seeks(tenMinutes);
        const double early = seeks(100);
        report("a step or seek at frame 100, with its repaint", early, "ms");
        report("the same at frame 18,000", late, "ms", 16);
        report("  as a multiple", late / early, "x", 1.5);
        report("playing, a frame", play(tenMinutes), "ms", 5);
        m_workspace.commands[Command::WholeRun]->trigger();
        report("playing with the graphs zoomed fully out", play(tenMinutes), "ms", 16);
        wait(std::chrono::milliseconds(1500));
        const std::clock_t before = std::clock();
        wait(std::chrono::seconds(3));
        report("processor time in 3 s while paused",
               1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, "ms", 3);
    }

    void swarm()
    {
        open("swarm", {{"count", "1000"}}, 300);
        report("1,000 bodies: computing and painting a frame", play(300), "ms", 8);
        show({tenMinutes});
        report("  memory after ten minutes", residentMegabytes(), "MB", 300);
        report("  the median of 60 seeks, explained and painted",
               quantile(0.5, 60, [this](int i) { show({i * 7907 % tenMinutes, 1}); }), "ms");
        report("  the slowest of 60 seeks, explained and painted",
               quantile(1, 60, [this](int i) { show({i * 7919 % tenMinutes, 1}); }), "ms", 50);
    }

    void game()
    {
        constexpr int tenMinutesAt60 = 2 * tenMinutes;
        open(SOURCE_DIR "/tests/benchmarks/shapes.lua", {}, 300);
        report("a game of 500 shapes: computing and painting a frame", play(300), "ms", 1000.0 / 60);
        show({tenMinutesAt60});
        report("  the slowest of 60 seeks, explained and painted",
               quantile(1, 60, [this](int i) { show({i * 7919 % tenMinutesAt60, 1}); }), "ms", 100);
        report("  memory after ten minutes and those seeks", residentMegabytes(), "MB", 300);
    }

    void sprites()
    {
        constexpr int aMinute = 3600;
        open(SOURCE_DIR "/tests/benchmarks/sprites.py", {}, 300);
        report("500 sprites in pygame: computing and painting a frame", play(300), "ms", 1000.0 / 60);
        show({aMinute});
        report("  the slowest of 60 seeks, explained and painted",
               quantile(1, 60, [this](int i) { show({i * 7919 % aMinute, 1}); }), "ms", 100);
    }

    /// What `framewise explain` does, for a frame and for one of ten times the size.
    void largeFrame()
    {
        const LessonPointer lesson = loadLesson(SOURCE_DIR "/tests/benchmarks/rain.lua");
        const auto explainWith = [&lesson](const char* count) {
            const auto run = startRun(recipeOf(*lesson, Overrides{.set = {{"count", count}}}));
            run->advanceTo(10);
            return quantile(0, 9, [&](int) {
                explanationText(*explain(*run, 10, Detail::ForShowing), run->calculator());
            });
        };
        const double small = explainWith("500");
        const double large = explainWith("5000");
        report("explaining a frame of 5,000 drops, as text", large, "ms");
        report("  as a multiple of one with 500", large / small, "x", 15);
    }

    /// Each student has answered everything and tried a different bounce.
    void marking()
    {
        constexpr int students = 300;
        const QTemporaryDir folder;
        const LessonPointer lesson = loadLesson("gravity");
        const Lesson copy = readLesson(studentCopy(*lesson));
        for (int student = 0; student < students; ++student) {
            Work work = workOf(copy);
            work.sheet.name = "Student " + QString::number(student);
            work.versions.drafts[{{}, "challenge"}] =
                recipeOf(copy, Overrides{.set = {{"bounce", QString::number(0.5 + student / 1000.0)}}});
            for (const PosedQuestion& posed : MarkScheme(lesson).questions)
                work.sheet.answers[posed.question.id] = posed.right;
            writeFile(folder.filePath(QString::number(student) + ".toml"), textWithWork(copy, work).toUtf8());
        }
        const auto markAll = [&](int /*round*/) {
            ClassMarks(loadLesson("gravity"), {folder.path()}, {}).proceed();
        };
        report("reading and marking 300 students' work on gravity", quantile(0.5, 5, markAll), "ms", 5000);
    }

    void results()
    {
        const LessonPointer lesson = loadLesson("cannon");
        const Sweep::Request request{{"angle", 1, 89, 50, "most(y)", lesson->frames}, recipeOf(*lesson)};
        report("a table of results from 50 runs of cannon",
               quantile(0.5, 9, [&](int) { Sweep(*lesson, request).proceed(); }), "ms", 100);
        for (const Language* language : {&Language::lua(), &Language::python()}) {
            const LessonPointer bounce = loadLesson("lab-bounce", *language);
            const FitRequest fit{recipeOf(*bounce),
                                 bounce->data,
                                 {{"g", 5, 15}, {"bounce", 0, 1}, {"y", 0, 3}, {"vy", -5, 5}}};
            report(qPrintable("fitting four values to a real bounce, in " + language->title),
                   quantile(0.5, 5, [&](int) { Fitting(*bounce, fit).proceed(); }), "ms", 1000);
        }
    }

private:
    /// The best of 30 of each, in turn.
    static void compareWithStock(const QString& name, const Recipe& recipe, const QList<Formula>& columns,
                                 int frames)
    {
        const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), &lua_close);
        luaL_openlibs(lua.get());
        const QString script =
            phrase(QString("function event() end\n%1\nfor i = 1, %2 do update() end"), recipe.script, frames);
        luaL_loadstring(lua.get(), qUtf8Printable(script));
        double stock = 1e9;
        double own = 1e9;
        for (int i = 0; i < 30; ++i) {
            stock = std::min(stock, milliseconds([&] {
                                 lua_pushvalue(lua.get(), -1);
                                 lua_call(lua.get(), 0, 0);
                             }));
            own = std::min(own, milliseconds([&] {
                               const auto run = startRun(recipe);
                               run->watch(columns);
                               run->advanceTo(frames);
                           }));
        }
        report(qPrintable("stock Lua, " + name), stock, "ms");
        report("  replaying it, with compiling and columns", own, "ms");
        report("  as a multiple", own / stock, "x", 1.5);
    }

    void settle()
    {
        do
            QCoreApplication::processEvents();
        while (m_session.busy());
        QCoreApplication::processEvents();
    }

    void show(Cursor cursor)
    {
        m_playhead.seek(cursor);
        settle();
    }

    void open(const QString& id, const StartValues& set, int frame)
    {
        const LessonPointer lesson = loadLesson(id);
        m_window.document().open(lesson, recipeOf(*lesson, Overrides{.set = set}), frame);
        settle();
        wait(std::chrono::milliseconds(300));
    }

    /// The median time of a frame, stepped as Play steps it but without waiting for the clock.
    double play(int from)
    {
        show({from});
        m_playhead.setPlaying(true);
        const double median = quantile(0.5, 200, [&](int i) { show({from + i + 1}); });
        m_playhead.setPlaying(false);
        return median;
    }

    const StartValues m_endless{{"bounce", "1"}, {"friction", "0"}};
    MainWindow m_window;
    Workspace& m_workspace = m_window.workspace();
    Playhead& m_playhead = m_window.model().playhead;
    const Session& m_session = m_workspace.session;
};

} // namespace

int main(int argc, char* argv[])
{
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, QFile::encodeName(home.path()));
    const QApplication application(argc, argv);
    configureApplication();
    Bench bench;
    const QList<std::pair<QString, void (Bench::*)()>> parts{
        {"hour", &Bench::memoryOfAnHour}, {"table", &Bench::longTable},
        {"replay", &Bench::replay},       {"play", &Bench::stepsAndPlay},
        {"game", &Bench::game},           {"marking", &Bench::marking},
        {"swarm", &Bench::swarm},         {"explain", &Bench::largeFrame},
        {"results", &Bench::results},     {"million", &Bench::millionFrames},
        {"python", &Bench::python},       {"sprites", &Bench::sprites},
        {"video", &Bench::video}};
    const QStringList wanted = QCoreApplication::arguments().mid(1);
    for (const auto& [name, part] : parts) {
        if (wanted.isEmpty() || wanted.contains(name))
            (bench.*part)();
    }
}
