#include "tests/support/cpython.h"
#include "tests/support/lessons.h"

using namespace framewise;
using namespace framewise::test;

/// Each program in `tests/data/python` prints what CPython prints, and ends as it does there.
class CPythonTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void agrees_data()
    {
        QTest::addColumn<QString>("source");
        for (const QString& name : QDir(SOURCE_DIR "/tests/data/python").entryList({"*.py"}))
            QTest::newRow(qPrintable(name)) << sourceFile("tests/data/python/" + name);
    }
    void agrees()
    {
        QFETCH(QString, source);
        QVERIFY(agreesWithCPython(source));
    }
};

FRAMEWISE_TEST(CPythonTest)
#include "cpythontest.moc"
