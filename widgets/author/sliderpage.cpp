#include "core/authoring/scriptedits.h"
#include "widgets/author/authorpage.h"

#include <QMenu>

namespace framewise {
namespace {

class SliderPage : public AuthorPage
{
    Q_DECLARE_TR_FUNCTIONS(SliderPage)

public:
    explicit SliderPage(Workspace& workspace)
        : AuthorPage(workspace, tr("Sliders"),
                     tr("Add a slider for any variable that the code starts at a number."), {"controls"})
    {
    }

    QVariant outline(int picked) const override { return entries().value(picked); }

    QStringList entries() const override
    {
        QStringList names;
        for (const Control& control : lesson().controls)
            names << m_workspace.session.written(control.variable);
        return names;
    }

    void fillAddMenu(QMenu& menu) override
    {
        const QVariantMap values = startValuesOf(lesson());
        for (auto it = values.begin(); it != values.end(); ++it) {
            if (entries().contains(m_workspace.session.written(it.key())))
                continue;
            offer(menu, m_workspace.session.written(it.key()), [this, name = it.key(), value = *it] {
                m_author.change(list, [&](LessonText& text) { addControl(text, name, value); });
                m_author.turnTo(Author::Page::Sliders, file().count(list) - 1);
            });
        }
    }

    void fill(Form& form, int picked) override
    {
        using enum Field::Kind;
        const Address control = list / picked;
        if (lesson().controls[picked].kind == Control::Kind::Slider)
            form.addPairs({{Number, tr("From"), control / "min"},
                           {Number, tr("To"), control / "max"},
                           {Number, tr("In steps of"), control / "step", QStringLiteral("1")},
                           {Line, tr("Unit"), control / "unit"}});
        form.add({Switch, tr("It acts during the run"), control / "live"});
        form.add({Switch, tr("It cannot be changed"), control / "locked"});
        form.addStatus([] { return tr("Where you leave the slider is where the lesson starts."); });
    }
};

} // namespace

std::unique_ptr<AuthorPage> sliderPage(Workspace& workspace)
{
    return std::make_unique<SliderPage>(workspace);
}

} // namespace framewise
