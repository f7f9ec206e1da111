#pragma once

#include "ui/look/theme.h"

#include <QIcon>

namespace headframe {

enum class Glyph {
    Dashboard,
    Device,
    Pool,
    Coin,
    Doctor,
    Log,
    Ledger,
    Settings,
    Moon,
    Bell,
    Rigs,
    Menu,
    Play,
    Pause,
    Stop,
    Check,
    Note,
    Help,
    Warning,
    Problem,
    Up,
    Down,
};

/// Painted when shown, so it is sharp at any size and follows the theme.
QIcon icon(Glyph glyph, Tone tone = Tone::Muted);
void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& square, const QColor& color);
/// The shape that says the same as the tone.
Glyph glyphFor(Tone tone);

/// The headframe itself.
QIcon applicationIcon();
void paintLogo(QPainter& painter, const QRectF& square);

} // namespace headframe
