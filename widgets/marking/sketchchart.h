#pragma once

#include "core/marking/classmarks.h"
#include "widgets/theme/theme.h"

#include <qcustomplot.h>

namespace framewise {

/// The whole class's sketches for one question, over the real curve.
class SketchChart : public QCustomPlot
{
    Q_OBJECT

public:
    /// Plots the sketches for a question, with the `picked` student's in front.
    void plot(const ClassMarks& marks, int task, const Marks& picked, const Theme& theme);
};

} // namespace framewise
