// Turns frames into a GIF or an MP4, through the ffmpeg program.
#pragma once
#include "core/files/staging_folder.h"

#include <QImage>
#include <QProcess>
#include <functional>

namespace sward {

/// Players slow down a GIF that is any faster.
inline constexpr double fastestGifFps = 50;

/// Whether the path's extension is gif or mp4.
[[nodiscard]] bool isMoviePath(const QString &path);
[[nodiscard]] bool isGifPath(const QString &path);
/// That which is asked for, but an MP4's sides are rounded up to even numbers.
[[nodiscard]] QSize movieFrameSize(const QString &path, QSize asked);
/// What to tell the artist if there is no ffmpeg; empty if there is one.
[[nodiscard]] QString missingFfmpegNote();

/// ffmpeg failing is a MachineError. The old file stays as it is until `staging` is committed. ffmpeg works
/// in a folder of its own and never sees the path, so no name can become an option or a protocol.
class MovieEncoder {
public:
    /// `keepsGoing` is asked while ffmpeg is waited for. Once it says no, nothing is written.
    MovieEncoder(const QString &path, QSize size, double fps, std::function<bool()> keepsGoing);
    ~MovieEncoder();

    /// Of the `movieFrameSize`.
    void add(const QImage &frame);
    /// False if it was canceled.
    [[nodiscard]] bool finish();
    /// Holds the finished movie.
    [[nodiscard]] const StagingFolder &staging() const { return m_staging; }

private:
    void start(const QString &options);
    [[nodiscard]] bool waitForEnd();
    [[noreturn]] void fail();

    QString m_path;
    QSize m_size;
    std::function<bool()> m_keepsGoing;
    StagingFolder m_staging;
    QProcess m_ffmpeg;
};

} // namespace sward
