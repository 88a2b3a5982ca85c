#pragma once

#include "core/run/host/luastack.h"
#include "core/screen/screen.h"

/// The state of a program's window, pictures and sounds. All of it is plain data inside the Lua state, so
/// that a checkpoint holds it too.
namespace framewise::display {

/// What programs call each `DrawnBase::Blend`, in its order.
constexpr std::initializer_list<const char*> blendModes{"alpha",   "add",    "subtract", "multiply",
                                                        "replace", "screen", "lighten",  "darken"};

/// What an object's user values keep alive.
enum UserValue : std::uint8_t {
    /// A canvas's newest node, a picture's `Pixels`, or the list that another object is made of.
    OwnContent = 1,
    /// The texture or the font that it is drawn with.
    OwnMaterial,
    /// What it has been told that changes nothing here, so that it can tell it back.
    OwnSettings
};

/// A shape on a canvas. Its detail follows it. The list is never changed but at its old end, so drawing a
/// canvas needs only its newest node.
struct CanvasNode {
    DrawnBase shape;
    CanvasNode* previous = nullptr;
    /// The content, at the time, of the texture that this one draws.
    const void* source = nullptr;
    std::size_t bytes = 0;
    /// The last trimming that has counted it.
    int countedBy = 0;
    /// The object that can take it off the window again; 0 if there is none.
    Identity owner = 0;

    std::span<const std::byte> detail() const
    {
        return {reinterpret_cast<const std::byte*>(this + 1), bytes};
    }
};

/// A picture that the program has made or changed. Its bytes follow it, in the order of a `Texture`'s.
struct Pixels {
    QSize size;
    /// Once an image has it, it has a hash and never changes.
    bool isShared = false;
    std::size_t hash = 0;

    void share()
    {
        if (!std::exchange(isShared, true))
            hash = std::hash<std::string_view>()({data(), static_cast<std::size_t>(bytes().size())});
    }
    char* data() { return reinterpret_cast<char*>(this + 1); }
    QByteArrayView bytes() const
    {
        return {reinterpret_cast<const char*>(this + 1), qsizetype{size.width()} * size.height() * 4};
    }
};

/// One part of a batch.
struct Sprite {
    Affine transform;
    QSizeF size;
    QRectF part;
    Rgba colour{1, 1, 1, 1};
};

/// The filters for shrinking and for enlarging. The second is the one that shows.
struct Filter {
    bool shrinksSmoothly = true;
    bool isSmooth = true;
};

struct TextureObject : ScriptObject {
    /// The texture's size, in its own pixels.
    QSize size;
    Filter filter;
    std::array<DrawnBase::Wrap, 2> wraps{};
    /// How many of the texture's pixels make one of the window's.
    double density = 1;
    /// Its number in `Media`; none if it has content of its own.
    int texture = none;

    QSize drawnSize() const { return size / density; }
};

struct ImageObject : TextureObject {
    static constexpr const char* name = "Image";
};

struct CanvasObject : TextureObject {
    static constexpr const char* name = "Canvas";
    int count = 0;
    /// The last frame that has paid for drawing all that it holds now.
    int paidIn = none;
    /// Nothing shows through it.
    bool isOpaque = false;
    /// `Device::canvasBytes` when it was last trimmed.
    std::int64_t trimmedAt = 0;
    /// The frame in which it was last wiped, and the area in pixels of the boxes of all its shapes.
    int wipedIn = 0;
    double area = 0;
};

struct TransformObject : ScriptObject {
    static constexpr const char* name = "Transform";
    Affine transform;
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
    Filter filter;
};

struct SourceObject : ScriptObject {
    static constexpr const char* name = "Source";
    /// The sound's number in `Media`. It is `none` for a sound that is not kept, and so is not heard.
    int clip = none;
    int sampleRate = 1;
    int channels = 1;
    double seconds = 0;
    /// The number of the latest time that the source was played, or 0 if it has not been.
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
    Filter filter;
    DrawnBase::Join join = DrawnBase::Join::Miter;
    bool premultiplied = false;
    bool clipped = false;
    DrawnBase::Blend blend = DrawnBase::Blend::Alpha;
    QRect scissor;
    /// The font is null for LÖVE's own, and the canvas is null for the window. `Display::hold` keeps both
    /// alive.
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

    /// Shapes go to a stencil, which is skipped.
    bool isStencilling = false;
    /// The size in bytes of all the nodes that canvases have ever had. It says when to trim them again.
    std::int64_t canvasBytes = 0;
    int trimmings = 0;

    /// Where the window keeps its shapes, this is false for those that are shown in one frame only.
    bool keepsShapes = true;
    /// The object that the next shape belongs to, and where that object says that it is.
    Identity owner = 0;
    std::optional<QPointF> ownersPlace;
    /// The line to show for the next shape, if no line of the program draws it.
    int ownersLine = 0;

    bool keysRepeat = false;
    std::optional<int> quitFrame;

    float volume = 1;
    int takes = 0;
    /// Copies of the sources that are playing; a take of 0 is a free place.
    std::array<SourceObject, mostVoices> voices;
};

} // namespace framewise::display
