#pragma once

#include <QStringList>

#include <vector>

namespace framewise {

/// A heading in a TOML file and what follows it, with the tables under it.
struct Block {
    /// Lines, from 0; `end` is the first after it.
    int begin = 0;
    int end = 0;
    QStringList comments;
};

/// Those under a top-level key, in the file's order. Throws a Failure if the text is not TOML.
std::vector<Block> blocksNamed(const QString& text, std::string_view name);

/// The text without a top-level table, however that is written. Its comments stay.
QString withoutTable(QString text, std::string_view name);

/// The text with only the block's comments left of it.
QString without(const QString& text, const Block& block);

} // namespace framewise
