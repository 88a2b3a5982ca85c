#pragma once

#include "widgets/workspace/workspace.h"

#include <QThread>

namespace framewise {

/// Plays the lesson's sound for each event that the session says was heard, and a playing program's own
/// sounds. The audio device is opened on a thread of its own, so a missing or slow one holds nothing up.
class Speaker : public QObject
{
    Q_OBJECT
public:
    explicit Speaker(Workspace& workspace);
    ~Speaker() override;
    Q_DISABLE_COPY_MOVE(Speaker)

private:
    class Output;

    void openOutput();
    void play(const Event& event);
    void playProgramSounds();

    Workspace& m_workspace;
    QThread m_thread;
    /// This lives on the audio thread. It is null until a lesson with sounds has been opened.
    Output* m_output = nullptr;
    /// The share of full volume at which all is played.
    static constexpr double loudness = 0.75;
    bool m_muted;
    bool m_hasProgramSounds = false;
};

} // namespace framewise
