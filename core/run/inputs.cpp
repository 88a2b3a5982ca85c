#include "core/run/inputs.h"

#include "core/script/advice.h"
#include "core/script/limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace framewise {

const QStringList& arrowKeys()
{
    static const QStringList names{"left", "right", "up", "down"};
    return names;
}

const QStringList& keyNames()
{
    static const QStringList names = [] {
        QStringList all = arrowKeys() + QStringLiteral("space return escape tab backspace delete insert home "
                                                       "end pageup pagedown lshift rshift lctrl rctrl "
                                                       "lalt ralt lgui rgui capslock numlock scrolllock "
                                                       "pause printscreen menu application mode help clear "
                                                       "kp. kp, kp/ kp* kp- kp+ kp= kpenter unknown")
                                            .split(u' ');
        for (const QChar key :
             QStringView(u"abcdefghijklmnopqrstuvwxyz0123456789!\"#$%&'()*+,-./:;<=>?@[\\]^_`"))
            all << key;
        for (int number = 0; number <= 9; ++number)
            all << "kp" + QString::number(number);
        for (int number = 1; number <= 24; ++number)
            all << u'f' + QString::number(number);
        return all + QStringList{"mouse1", "mouse2", "mouse3", "mouse4", "mouse5", "wheelup", "wheeldown"};
    }();
    return names;
}

bool isKeyName(std::string_view name)
{
    static const auto names = [] {
        std::set<std::string, std::less<>> all;
        for (const QString& key : keyNames())
            all.insert(key.toStdString());
        return all;
    }();
    return names.contains(name);
}

QString unknownKey(const QString& name)
{
    static const QMap<QString, QString> otherNames{
        {" ", "space"},      {"spacebar", "space"}, {"enter", "return"}, {"esc", "escape"},
        {"shift", "lshift"}, {"ctrl", "lctrl"},     {"alt", "lalt"}};
    const QString meant = otherNames.value(name.toLower(), name.toLower());
    return QObject::tr("There is no key called “%1”.").arg(name) +
           (keyNames().contains(meant) ? u' ' + QObject::tr("Did you mean “%1”?").arg(meant)
                                       : suggestion(meant, keyNames()));
}

std::optional<Pointing> parsePointing(const QString& text)
{
    static const QRegularExpression form(
        QStringLiteral(R"(^(\d{1,6}):\s*(-?\d{1,6}(?:\.\d*)?),\s*(-?\d{1,6}(?:\.\d*)?)$)"));
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch() || match.captured(1).toInt() > limits::frames)
        return std::nullopt;
    return Pointing{match.captured(1).toInt(),
                    QPointF(match.captured(2).toDouble(), match.captured(3).toDouble()).toPoint()};
}

QPoint Inputs::pointerAt(int frame) const
{
    const auto later = std::ranges::upper_bound(pointer, frame, {}, &Pointing::frame);
    return later == pointer.begin() ? QPoint() : std::prev(later)->place;
}

void Inputs::point(const Pointing& pointing)
{
    const auto place = std::ranges::lower_bound(pointer, pointing.frame, {}, &Pointing::frame);
    if (place != pointer.end() && place->frame == pointing.frame)
        *place = pointing;
    else
        pointer.insert(place, pointing);
}

bool Inputs::isDown(QAnyStringView key, int frame) const
{
    return std::ranges::any_of(holds, [&](const Hold& hold) {
        return hold.first <= frame && frame <= hold.last && QAnyStringView(hold.key) == key;
    });
}

int Inputs::statementCount(int frame) const
{
    return static_cast<int>(std::ranges::count(statements, frame, &InputStatement::frame));
}

void Inputs::add(const InputStatement& statement)
{
    statements.insert(std::ranges::upper_bound(statements, statement.frame, {}, &InputStatement::frame),
                      statement);
}

void Inputs::press(const QString& key, int frame)
{
    if (isDown(key, frame))
        return;
    const auto open = std::ranges::find_if(
        holds, [&](const Hold& hold) { return hold.last == frame - 1 && hold.key == key; });
    if (open != holds.end())
        open->last = frame;
    else
        holds.push_back({key, frame, frame});
}

void Inputs::dropAfter(int frame)
{
    std::erase_if(statements, [frame](const InputStatement& statement) { return statement.frame > frame; });
    std::erase_if(holds, [frame](const Hold& hold) { return hold.first > frame; });
    while (!pointer.isEmpty() && pointer.constLast().frame > frame)
        pointer.removeLast();
    for (Hold& hold : holds)
        hold.last = std::min(hold.last, frame);
}

std::optional<int> firstDifference(const Inputs& left, const Inputs& right)
{
    std::optional<int> first;
    const auto note = [&first](int frame) { first = std::min(frame, first.value_or(frame)); };
    const auto [a, b] = std::ranges::mismatch(left.statements, right.statements);
    if (a != left.statements.end())
        note(a->frame);
    if (b != right.statements.end())
        note(b->frame);
    const auto [e, f] = std::ranges::mismatch(left.pointer, right.pointer);
    if (e != left.pointer.end())
        note(e->frame);
    if (f != right.pointer.end())
        note(f->frame);
    // Keys can only come to differ where a hold starts or has just ended.
    const auto [c, d] = std::ranges::mismatch(left.holds, right.holds);
    for (const auto& [from, to] : {std::pair(c, left.holds.end()), std::pair(d, right.holds.end())}) {
        for (auto hold = from; hold != to; ++hold) {
            // Any hold of a name that is no key's lets every frame ask about it.
            if (!isKeyName(hold->key.toStdString()))
                note(0);
            for (const int frame : {hold->first, hold->last + 1}) {
                if (left.isDown(hold->key, frame) != right.isDown(hold->key, frame))
                    note(frame);
            }
        }
    }
    return first;
}

} // namespace framewise
