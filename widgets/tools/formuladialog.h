#pragma once

#include "core/session/session.h"

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace framewise {

/// Asks for formulas over the script's variables, and stays open until they make sense. It deletes
/// itself when closed.
class FormulaDialog : public QDialog
{
    Q_OBJECT
public:
    FormulaDialog(const Session& session, const QString& title, QWidget* parent);

    /// The text and the example are Lua, as formulas are kept.
    void addField(const QString& label, const QString& text, const QString& example = {});
    /// Lists some variables under the last field. Picking one puts it there.
    void offer(const QStringList& names);
    /// The first choice is the one that Enter makes.
    void addChoice(const QString& text, const std::function<void(const QList<Formula>&)>& accepted);

private:
    QString problemWith(const Formula& typed) const;

    const Session& m_session;
    QStringList m_names;
    QList<QLineEdit*> m_fields;
    QFormLayout* m_form;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
};

} // namespace framewise
