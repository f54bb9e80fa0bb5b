#include "app/shell/picture_tab.h"

#include "app/common/store/kept_picture.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/busy_bar.h"
#include "app/entries/picture_views.h"

namespace gridwright {

PictureTab::PictureTab(PictureView* view, QString key, QString name)
    : m_view(view), m_key(std::move(key)), m_name(std::move(name)), m_notice(new Banner(this)) {
    body()->addWidget(m_view, 1);
    setFocusProxy(m_view);
    connect(m_view, &PictureView::changed, this, &Tab::changed);
}

PictureTab::PictureTab(PictureView* view, const KeptPicture& picture, QString name)
    : PictureTab(view, picture.key, std::move(name)) {
    offer(picture);
}

PictureTab::PictureTab(PictureView* view, const QJsonObject& json)
    : PictureTab(view, json["picture"].toString(), json["name"].toString()) {
    m_view->restore(json["state"].toObject());
    m_loading.runOnlyInSightOf(this);
    (new BusyBar(this))->watch(m_loading, tr("Loading the picture"), false);
    m_loading.start([key = m_key](const Control&) { return keptPicture(key); },
                    [this](const Result<KeptPicture>& picture) {
                        if (picture) return offer(*picture);
                        m_notice->warn(tr("The copy of this picture cannot be read (%1). Paste or open the picture "
                                          "again to see it here.")
                                           .arg(errorText(picture.error())));
                    });
}

void PictureTab::offer(const KeptPicture& picture) {
    if (std::exchange(m_hasPicture, true)) return;
    m_loading.cancel();
    m_notice->hide();
    if (picture.failure)
        m_notice->warn(
            tr("The picture cannot be kept for next time: %1. What is read in it will be.").arg(*picture.failure));
    m_view->showPicture(picture);
}

std::string PictureTab::game() const { return gameOfPictures(); }

QJsonObject PictureTab::toJson() const {
    return {{"kind", "picture"}, {"picture", m_key}, {"name", m_name}, {"state", m_view->state()}};
}

} // namespace gridwright
