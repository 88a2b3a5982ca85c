#pragma once

#include <QString>

namespace framewise {

/// Writes the TeX that matplotlib takes between dollar signs as plain text: "$\omega_0^2$" becomes "ω₀²".
QString withoutTex(const QString& text);

} // namespace framewise
