#pragma once

#include <QHash>
#include <QRandomGenerator>
#include <QStringList>

namespace framewise::test {

/// Draws random text from rules. A `$X` stands for any form of its rule, and a backtick for a number that no
/// other form has.
class Grammar
{
public:
    struct Rule {
        /// These end the nesting.
        QStringList plain;
        QStringList nested;
        /// The words that are replaced in all that the rule gives, so that they can depend on where they are.
        QList<std::pair<QString, QString>> meanings;
    };
    using Rules = QHash<QChar, Rule>;

    /// If it `indents`, every line of a form starts as the line of its `$X` does.
    Grammar(const Rules& rules, quint32 seed, bool indents) : random(seed), m_rules(rules), m_indents(indents)
    {
    }

    const QString& pick(const QStringList& forms)
    {
        return forms[random.bounded(static_cast<int>(forms.size()))];
    }

    QString expanded(QString form, int depth)
    {
        form.replace('`', QString::number(++m_labels));
        QString result;
        for (qsizetype at = 0; at < form.size(); ++at) {
            if (form[at] != '$') {
                result += form[at];
                continue;
            }
            const Rule& rule = *m_rules.find(form[++at]);
            const bool nests = depth > 0 && !rule.nested.isEmpty() && random.bounded(4) > 0;
            QString part = expanded(pick(nests ? rule.nested : rule.plain), depth - 1);
            for (const auto& [word, meaning] : rule.meanings)
                part.replace(word, meaning);
            result += m_indents ? part.replace('\n', '\n' + result.mid(result.lastIndexOf('\n') + 1)) : part;
        }
        return result;
    }

    QRandomGenerator random;

private:
    const Rules& m_rules;
    bool m_indents;
    int m_labels = 0;
};

} // namespace framewise::test
