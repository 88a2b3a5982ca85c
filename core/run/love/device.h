#pragma once

#include "core/run/host/library.h"
#include "core/screen/screen.h"

/// The state of LÖVE's modules and objects. All of it is plain data inside the Lua state, so that a
/// checkpoint holds it too.
namespace framewise::love {

/// A shape on a canvas. Its points or its text follow it. The list is never changed but at its old end, so
/// drawing a canvas needs only its newest node.
struct CanvasNode {
    Mark mark;
    CanvasNode* previous = nullptr;
    /// What the canvas that this one draws held at the time.
    const CanvasNode* source = nullptr;
};

struct TextureObject : ScriptObject {
    QSize size;
    bool smooth = true;
    bool repeats = false;
};

struct ImageObject : TextureObject {
    static constexpr const char* name = "Image";
    int texture = 0;
};

/// Its one user value keeps its newest node alive.
struct CanvasObject : TextureObject {
    static constexpr const char* name = "Canvas";
    CanvasNode* newest = nullptr;
    int count = 0;
};

struct QuadObject : ScriptObject {
    static constexpr const char* name = "Quad";
    QRectF part;
    /// The size of the picture that `part` is measured in.
    QSizeF whole;
};

struct FontObject : ScriptObject {
    static constexpr const char* name = "Font";
    int font = 0;
    float lineHeight = 1;
    bool smooth = true;
};

struct SourceObject : ScriptObject {
    static constexpr const char* name = "Source";
    int clip = 0;
    /// Of its latest playing; 0 if there has been none.
    int take = 0;
    float volume = 1;
    float pitch = 1;
    bool loops = false;
    /// Where in the clip it was at `since`, and the run's time then, in seconds.
    double position = 0;
    double since = 0;
};

/// What `push("all")` keeps.
struct Style {
    Rgba colour{1, 1, 1, 1};
    Rgba background{0, 0, 0, 1};
    float lineWidth = 1;
    float pointSize = 1;
    bool smoothLines = true;
    bool smoothTextures = true;
    bool clipped = false;
    Mark::Blend blend = Mark::Blend::Alpha;
    QRect scissor;
    /// Null for LÖVE's own font, and for the window. `Love::hold` keeps them alive.
    const FontObject* font = nullptr;
    CanvasObject* canvas = nullptr;
};

struct Device {
    static constexpr int deepestPush = 128;
    static constexpr int mostVoices = 32;

    struct Pushed {
        Affine transform;
        std::optional<Style> style;
    };

    QSize window{800, 600};
    Style style;
    Affine transform;
    int depth = 0;
    std::array<Pushed, deepestPush> stack;

    bool keysRepeat = false;
    std::optional<int> quitFrame;

    float volume = 1;
    int takes = 0;
    /// Copies of the sources that are playing; a take of 0 is a free place.
    std::array<SourceObject, mostVoices> voices;
};

} // namespace framewise::love
