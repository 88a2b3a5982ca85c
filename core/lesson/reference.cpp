#include "core/lesson/reference.h"

#include "core/lesson/loader.h"
#include "core/lesson/section.h"

namespace framewise {

std::vector<Topic> loadReference(const Translate& translate, const Language& language)
{
    const auto pick = [&language](const QString& lua, const QString& python) {
        return language == Language::lua() ? lua : python;
    };
    std::vector<Topic> topics;
    const toml::table table = parseToml(readTextFile(QStringLiteral(":/reference.toml")));
    Section(table, translate).read([&](Section& file) {
        file.tables("topics", [&](Section& section) {
            const QString title = section.prose("title");
            const QString summary = section.prose("summary");
            const QString own = section.prose("python_summary");
            Topic topic{
                title, pick(summary, own), pick(section.text("example"), section.text("python_example")), {}};
            section.tables("functions", [&](Section& function) {
                const Topic::Function entry{pick(function.text("call"), function.text("python_call")),
                                            function.prose("summary")};
                if (!entry.call.isEmpty())
                    topic.functions.push_back(entry);
            });
            if (!topic.summary.isEmpty())
                topics.push_back(topic);
        });
    });
    return topics;
}

} // namespace framewise
