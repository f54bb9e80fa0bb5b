#pragma once

#include "app/common/widgets/banner.h"
#include "app/shell/packs/pack.h"

namespace gridwright {

class GalleryTab;

/// While this notice is up, a card of its gallery is added to a pack in place of being opened. It ends with the notice,
/// or when the gallery goes out of sight.
class PackPicker : public Banner {
    Q_DECLARE_TR_FUNCTIONS(PackPicker)

public:
    /// It belongs to the page. `done` is what its button does.
    PackPicker(GalleryTab& page, std::shared_ptr<Pack> pack, std::function<void()> done);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void take(const Shelf::Item& item);
    void present();

    GalleryTab& m_page;
    std::shared_ptr<Pack> m_pack;
    std::function<void()> m_done;
    bool m_isOver = false;
};

} // namespace gridwright
