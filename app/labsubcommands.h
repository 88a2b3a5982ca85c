#pragma once

#include "app/options.h"

/// The subcommands `data`, `track` and `fit`. Each throws a Failure.
namespace framewise {

void printMeasurements(const QString& name, const Options& options);
void printTrack(const QString& name, const Options& options);
/// False if the table cannot be read.
bool printFit(const QString& name, const Options& options);

} // namespace framewise
