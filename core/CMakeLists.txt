framewise_sources(sources)
add_library(framewise_core STATIC ${sources})
set_target_properties(framewise_core PROPERTIES AUTOMOC OFF)
target_include_directories(framewise_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(framewise_core PUBLIC Qt6::Core PRIVATE PkgConfig::LUA tomlplusplus::tomlplusplus)
target_precompile_headers(framewise_core PRIVATE
    <QObject> <QHash> <QMap> <QStringList> <QRegularExpression> <QDeadlineTimer>
    <algorithm> <cmath> <functional> <map> <memory> <optional> <span> <variant> <vector>)

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.toml)
qt_add_resources(framewise_core lessons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/course.toml ${lessons})
