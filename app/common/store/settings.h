#pragma once

#include <QVariant>

/// The user's preferences. The names of the keys are a stored format.
namespace gridwright::settings {

struct Switch {
    const char* key;
    bool byDefault;
};

inline constexpr Switch reducedMotion{"view/reducedMotion", false};
inline constexpr Switch coach{"jump/coach", false};
inline constexpr Switch ghost{"jump/ghost", false};
inline constexpr Switch liveRoute{"jump/liveRoute", true};
inline constexpr Switch autoWater{"battleships/autoWater", false};
inline constexpr Switch countsLeft{"battleships/countsLeft", false};
inline constexpr Switch heatMap{"battleships/heatMap", true};
inline constexpr Switch printSolutions{"print/solutions", true};

inline constexpr const char* theme = "view/theme";
inline constexpr const char* geometry = "window/geometry";
inline constexpr const char* recentFiles = "files/recent";
inline constexpr const char* lastFolder = "files/folder";

QVariant value(const char* key, const QVariant& byDefault = {});
void setValue(const char* key, const QVariant& value);
inline bool isOn(const Switch& setting) { return value(setting.key, setting.byDefault).toBool(); }
inline void set(const Switch& setting, bool on) { setValue(setting.key, on); }

/// A switch for code that runs on every frame. It goes to the file again only once `setValue` has been called.
class FollowedSwitch {
public:
    explicit FollowedSwitch(const Switch& setting) : m_setting(setting) {}

    bool isOn() const;

private:
    Switch m_setting;
    mutable bool m_isOn = false;
    mutable int m_readAfterChanges = -1;
};

/// The path of something in the folder that holds progress, sessions and the user's own library.
QString dataPath(const QString& name);

} // namespace gridwright::settings
