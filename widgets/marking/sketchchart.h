#pragma once

#include "core/analysis/marking.h"
#include "widgets/theme/theme.h"

#include <qcustomplot.h>

namespace framewise {

/// The whole class's sketches for one question, over the real curve.
class SketchChart : public QCustomPlot
{
    Q_OBJECT

public:
    /// Plots the sketches for a question. The `picked` student's is drawn in front; it may be null.
    void plot(const MarkScheme& scheme, std::size_t question, const std::vector<Marks>& marks,
              const Marks* picked, const Theme& theme);
};

} // namespace framewise
