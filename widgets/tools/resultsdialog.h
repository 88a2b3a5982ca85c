#pragma once

#include "widgets/workspace/workspace.h"

#include <QDialog>

class QComboBox;
class QFormLayout;

namespace framewise {

/// Asks what a table of results is to vary and measure, and puts that in the view. It deletes itself when
/// closed.
class ResultsDialog : public QDialog
{
    Q_OBJECT
public:
    ResultsDialog(Workspace& workspace, QWidget* parent);

private:
    /// The name is the field's key in a lesson file.
    template <typename Field>
    Field* add(const char* name, const QString& label, Field* field);
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& texts, int current);

    QFormLayout* m_form;
};

} // namespace framewise
