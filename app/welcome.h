#pragma once

#include "widgets/workspace/workspace.h"

namespace framewise {

/// What a start with no lesson named shows: the opening lesson playing round and round, with an offer of its
/// walkthrough. It ends when play does.
class Welcome : public QObject
{
    Q_OBJECT

public:
    Welcome(Workspace& workspace, QObject* parent);
};

} // namespace framewise
