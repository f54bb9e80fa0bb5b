#include "app/entries/picture_views.h"

#include "app/battleships/checking/check_view.h"
#include "app/battleships/entry.h"

namespace gridwright {

std::string gameOfPictures() { return battleships::infoOf(std::type_identity<battleships::Puzzle>{}).id; }

PictureView* makePictureView() { return new battleships::CheckView; }

} // namespace gridwright
