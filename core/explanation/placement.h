#pragma once

#include "core/explanation/explanation.h"

/// Why a shape is not where its own numbers say. Statements count from 1.
namespace framewise {

struct Placement {
    /// A statement that changed the transform.
    struct Move {
        int statement = 0;
        SourceLine place;
        /// The call with the values that it was given, such as "translate(170, 100)".
        QString call;
    };

    /// Where the shape's x and y ended up, in the window or on its canvas.
    QString position;
    /// The latest of the moves, in the order in which they ran.
    QList<Move> moves;
    bool hasEarlier = false;
};

/// Says how transforms moved the shape that a statement drew. It gives nothing if none did.
std::optional<Placement> placementOf(const Explanation& explanation, int statement, int mostMoves = 6);

/// If the statement drew on a canvas, this finds the one that next drew that canvas. Otherwise it is 0.
int canvasDrawerOf(const Explanation& explanation, int statement);

} // namespace framewise
