#include "app/filedialogs.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace framewise {

int FileDialogs::ask(const QString& text, QMessageBox::StandardButtons buttons) const
{
    QMessageBox box(QMessageBox::Question, QCoreApplication::applicationName(), {}, buttons, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    return box.exec();
}

void FileDialogs::showProblem(const QString& file, const Problem& problem) const
{
    warn(locatedIn(file, problem));
}

void FileDialogs::warn(const QString& text) const
{
    auto* box = new QMessageBox(QMessageBox::Warning, QCoreApplication::applicationName(), {},
                                QMessageBox::Ok, m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->open();
}

bool FileDialogs::attempt(const QString& file, const std::function<void()>& operation) const
{
    try {
        operation();
        return true;
    } catch (const Failure& failure) {
        showProblem(QFileInfo(file).fileName(), failure.problem());
        return false;
    }
}

QString FileDialogs::askWhereToSave(const QString& title, const QStringList& filters,
                                    const QString& nameEnd) const
{
    // The longer ending is the one that a double click opens in Framewise.
    const auto suffixOf = [](const QString& filter) {
        return filter.section(u'.', -1).chopped(1).replace(QStringLiteral("toml"),
                                                           QStringLiteral("framewise.toml"));
    };
    const Lesson& lesson = m_session.lesson();
    const QFileInfo known(m_document.path().isEmpty() ? lesson.origin : m_document.path());
    const QString name = known.fileName() == u"main.lua" ? known.absoluteDir().dirName()
                         : known.filePath().isEmpty()
                             ? QString(lesson.title)
                                   .remove(QRegularExpression(QStringLiteral(R"([^\p{L}\p{N} -])")))
                                   .simplified()
                                   .left(60)
                             : known.completeBaseName().remove(QStringLiteral(".framewise"));
    QFileDialog dialog(m_window, title, known.isFile() ? known.absolutePath() : QDir::homePath());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixOf(filters.first()));
    const QString stem = name.isEmpty() ? tr("lesson") : name;
    dialog.selectFile((nameEnd.isEmpty() ? stem : stem + u'-' + nameEnd) + u'.' + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(suffixOf(filter)); });
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().value(0);
        if (!filters.filter("*." + QFileInfo(path).suffix().toLower() + u')').isEmpty())
            return path;
        // The dialog takes the 2 of "Week 3.2" for an ending, and so has not asked about the whole name.
        path += u'.' + dialog.defaultSuffix();
        if (!QFile::exists(path) ||
            ask(tr("“%1” exists already. Replace it?").arg(QFileInfo(path).fileName()),
                QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes)
            return path;
    }
    return {};
}

} // namespace framewise
