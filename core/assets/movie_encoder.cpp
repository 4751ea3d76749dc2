#include "core/assets/movie_encoder.h"

#include "core/assets/asset_kind.h"
#include "core/faults/system_error.h"
#include "core/files/file_io.h"

#include <QStandardPaths>

namespace sward {
namespace {

constexpr int pollMilliseconds = 50;

constexpr auto fromPipe = "-f rawvideo -pixel_format rgba -video_size %1x%2 -framerate %3 -i pipe:0 ";
// The color tags keep players from guessing, which shifts greens most of all.
constexpr auto toMp4 = "-vf scale=out_color_matrix=bt709:out_range=tv,format=yuv420p -c:v libx264 -crf 17 "
                       "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv "
                       "-movflags +faststart -f mp4 ";
// A GIF's palette needs every frame first. They wait on disk, since a long loop would not fit in memory.
constexpr auto toFramesAndPalette = "-c:v ffvhuff frames.nut -vf palettegen -update 1 palette.png";
// An ordered dither holds still, where a diffused one would crawl over the sky.
constexpr auto toGif =
    "-i frames.nut -i palette.png -lavfi paletteuse=dither=bayer:bayer_scale=4 -loop 0 -f gif ";

QString ffmpegPath()
{
    return QStandardPaths::findExecutable("ffmpeg");
}

} // namespace

bool isMoviePath(const QString &path)
{
    return isGifPath(path) || extensionOf(path) == "mp4";
}

bool isGifPath(const QString &path)
{
    return extensionOf(path) == "gif";
}

QSize movieFrameSize(const QString &path, QSize asked)
{
    return isMoviePath(path) && !isGifPath(path) ? asked + QSize(asked.width() % 2, asked.height() % 2)
                                                 : asked;
}

QString missingFfmpegNote()
{
    if (!ffmpegPath().isEmpty())
        return {};
    return Files::tr(
        "GIF and MP4 need the ffmpeg program, which is not on the PATH. Install it (on Debian: apt "
        "install ffmpeg), or write numbered frames instead.");
}

MovieEncoder::MovieEncoder(const QString &path, QSize size, double fps, std::function<bool()> keepsGoing)
    : m_path(path), m_size(movieFrameSize(path, size)), m_keepsGoing(std::move(keepsGoing)), m_staging({path})
{
    if (const QString note = missingFfmpegNote(); !note.isEmpty())
        throw MachineError(note);
    start(QString(fromPipe).arg(m_size.width()).arg(m_size.height()).arg(fps) +
          (isGifPath(path) ? toFramesAndPalette : toMp4 + StagingFolder::nameOf(0)));
}

MovieEncoder::~MovieEncoder()
{
    m_ffmpeg.kill();
    m_ffmpeg.waitForFinished();
}

void MovieEncoder::add(const QImage &frame)
{
    const QImage bytes = frame.convertToFormat(QImage::Format_RGBX8888);
    m_ffmpeg.write(reinterpret_cast<const char *>(bytes.constBits()), bytes.sizeInBytes());
    while (m_keepsGoing()) {
        if (m_ffmpeg.state() == QProcess::NotRunning)
            fail();
        if (m_ffmpeg.bytesToWrite() == 0)
            return;
        m_ffmpeg.waitForBytesWritten(pollMilliseconds);
        // A write fails once ffmpeg has given up, and what it says of that comes later.
        if (m_ffmpeg.error() == QProcess::WriteError && waitForEnd())
            fail();
    }
}

bool MovieEncoder::finish()
{
    if (!waitForEnd())
        return false;
    if (!isGifPath(m_path))
        return true;
    start(toGif + StagingFolder::nameOf(0));
    return waitForEnd();
}

void MovieEncoder::start(const QString &options)
{
    m_ffmpeg.setWorkingDirectory(m_staging.path());
    m_ffmpeg.start(ffmpegPath(), ("-nostdin -loglevel error " + options).split(' '));
    if (!m_ffmpeg.waitForStarted())
        fail();
}

bool MovieEncoder::waitForEnd()
{
    m_ffmpeg.closeWriteChannel();
    while (m_ffmpeg.state() != QProcess::NotRunning && m_keepsGoing())
        m_ffmpeg.waitForFinished(pollMilliseconds);
    if (!m_keepsGoing())
        return false;
    if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0)
        fail();
    return true;
}

void MovieEncoder::fail()
{
    const QString said = QString::fromLocal8Bit(m_ffmpeg.readAllStandardError()).trimmed();
    throw MachineError(m_path + ": " +
                       Files::tr("ffmpeg failed: %1")
                           .arg(said.isEmpty() ? m_ffmpeg.errorString() : said.section('\n', 0, 2)));
}

} // namespace sward
