#pragma once

#include "gridwright/core.h"

#include <QImage>

namespace gridwright {

/// A picture that the user brought, of which a copy is on disk so that its tab can come back. Making one takes long
/// enough to belong in a worker.
struct KeptPicture {
    QImage whole;
    /// The same, opaque and small enough to draw without delay.
    QImage preview;
    /// A hash of its bytes, which names the copy.
    QString key;
    /// Why there is no copy, if there is none.
    std::optional<QString> failure{};
};

/// From the bytes of its file, or from a picture that never had one.
Result<KeptPicture> keepPicture(const QByteArray& bytes);
Result<KeptPicture> keepPicture(const QImage& picture);
Result<KeptPicture> keptPicture(const QString& key);
/// Deletes the copies whose keys are in none of these files.
void forgetPicturesNotIn(const QStringList& files);

} // namespace gridwright
