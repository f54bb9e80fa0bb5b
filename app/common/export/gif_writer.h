#pragma once

#include <QImage>

struct GifFileType;

namespace gridwright {

/// Encodes an animation that repeats, a frame at a time.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// The image has the writer's size, and 32 bits to a pixel.
    void add(const QImage& image, int hundredths);
    /// The whole file, or nothing if the encoder failed at any point. Nothing may be added afterwards.
    QByteArray finish();

private:
    bool writeHeader(QSize size);
    bool writeFrame(const QImage& image, int hundredths);

    QByteArray m_bytes;
    QImage m_before;
    GifFileType* m_file;
    bool m_isSound;
};

} // namespace gridwright
