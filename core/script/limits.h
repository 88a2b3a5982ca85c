#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

/// The bounds on a lesson and its script. docs/scripts.md lists them for users.
namespace framewise::limits {

inline constexpr std::size_t megabyte = std::size_t{1024} * 1024;

inline constexpr std::size_t fileBytes = megabyte;
/// The most bytes in a picture, a font or a sound, and also in all of a program's files together.
inline constexpr std::size_t folderBytes = 48 * megabyte;
/// The most bytes in a lesson file that holds a program's files as text.
inline constexpr std::size_t packedLessonBytes = 72 * megabyte;
/// The most files in an archive.
inline constexpr int archivedFiles = 5000;
/// The side of a window, a canvas or a picture, in pixels.
inline constexpr int pictureSide = 4096;
/// The most pixels in all the pictures of a program together.
inline constexpr std::int64_t pixels = 32'000'000;
/// Lua instructions in one frame: about a tenth of a second.
inline constexpr std::int64_t frameInstructions = 10'000'000;
/// The backstop for work that instructions do not measure, such as comparing huge strings: processor
/// time for a frame, and more for each instruction that it has counted. An ordinary instruction takes a
/// fiftieth of that, so only a frame of such work can run out.
inline constexpr std::chrono::milliseconds frameTime{400};
inline constexpr std::chrono::nanoseconds timePerInstruction{500};
/// The most processor time for which a single instruction may keep asking for more memory.
inline constexpr std::chrono::milliseconds instructionTime{80};
/// Live data in the script; garbage and the compiled code do not count.
inline constexpr std::size_t scriptBytes = 16 * megabyte;
/// LuaJIT is far quicker, and LÖVE's programs are written for it. They, and Python's, get this many times the
/// memory and the instructions, and for set-up, which loads and makes things, this many times those
/// instructions again.
inline constexpr int largeShare = 3;
inline constexpr int largeSetUpShare = 5;
/// The most bytes in one string. This bounds the time that a single instruction can take.
inline constexpr std::size_t stringBytes = megabyte;
/// What `print` and `event` may add up to in a run.
inline constexpr std::size_t recordedBytes = 32 * megabyte;
/// Global variables, each of which can be a column of a CSV file.
inline constexpr std::size_t globals = 10'000;
/// Variables and table fields that can be shown.
inline constexpr std::size_t values = 100'000;
/// Strings are cut here when shown or exported. The script keeps them whole.
inline constexpr std::size_t shownStringBytes = 1000;
/// Statements of one frame that can be stepped through.
inline constexpr std::size_t explainedStatements = 100'000;
/// The most frames in a run. A program with a step of a millisecond has this many in about half an hour.
inline constexpr int frames = 2'000'000;
/// The numbers in all of a Python program's arrays and long lists together.
inline constexpr std::int64_t shelvedNumbers = 24'000'000;
/// Beyond this, a run's checkpoints are thinned out, and seeking replays more frames. A web page has less
/// room.
inline constexpr std::size_t checkpointBytes = (sizeof(void*) < 8 ? 48 : 128) * megabyte;

/// The most drawing calls in one frame, and the most shapes on one canvas.
inline constexpr int shapes = 50'000;

} // namespace framewise::limits
