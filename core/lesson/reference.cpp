#include "core/lesson/reference.h"

#include "core/lesson/loader.h"
#include "core/lesson/section.h"

namespace framewise {

std::vector<Topic> loadReference(const Translate& translate)
{
    std::vector<Topic> topics;
    const toml::table table = parseToml(readTextFile(QStringLiteral(":/reference.toml")));
    Section(table, translate).read([&topics](Section& file) {
        file.tables("topics", [&topics](Section& section) {
            Topic& topic = topics.emplace_back(
                Topic{section.prose("title"), section.prose("summary"), section.text("example"), {}});
            section.tables("functions", [&topic](Section& function) {
                topic.functions.push_back({function.text("call"), function.prose("summary")});
            });
        });
    });
    return topics;
}

} // namespace framewise
