#include "core/assets/tiff_file.h"

#include <QBuffer>
#include <QFloat16>
#include <QtEndian>
#include <memory>
#include <tiffio.h>

namespace sward {
namespace {

using Tiff = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

/// The library's first complaint goes into `reason`, and none to the terminal.
Tiff openTiff(QBuffer &source, QString &reason)
{
    // Qt's plugin shares the library, and sets no handlers of its own.
    [[maybe_unused]] static const bool isQuiet =
        (TIFFSetErrorHandler(nullptr), TIFFSetWarningHandler(nullptr), true);
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    const TIFFErrorHandlerExtR note = [](TIFF *, void *first, const char *, const char *format,
                                         va_list values) {
        if (first && static_cast<QString *>(first)->isEmpty())
            *static_cast<QString *>(first) = QString::vasprintf(format, values);
        return 1;
    };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), note, &reason);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), note, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), 1 << 29);
    const TIFFReadWriteProc read = [](thandle_t file, void *out, tmsize_t size) -> tmsize_t {
        return static_cast<QBuffer *>(file)->read(static_cast<char *>(out), size);
    };
    const TIFFSeekProc seek = [](thandle_t handle, toff_t offset, int whence) {
        auto &file = *static_cast<QBuffer *>(handle);
        offset += whence == SEEK_CUR ? file.pos() : whence == SEEK_END ? file.size() : 0;
        return offset <= toff_t(file.size()) && file.seek(qint64(offset)) ? offset : toff_t(-1);
    };
    return {TIFFClientOpenExt(
                "TIFF", "rm", &source, read, read, seek, [](thandle_t) { return 0; },
                [](thandle_t file) { return toff_t(static_cast<QBuffer *>(file)->size()); }, nullptr, nullptr,
                options.get()),
            TIFFClose};
}

template <typename Number>
Number tiffField(TIFF *tiff, uint32_t tag)
{
    Number value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

/// GDAL's number for no data. The library knows the tag by its number alone, or in later versions as text.
float noDataOf(TIFF *tiff)
{
    const TIFFField *field = TIFFFindField(tiff, TIFFTAG_GDAL_NODATA, TIFF_ASCII);
    uint32_t length = 0;
    const char *text = nullptr;
    if (field && TIFFFieldPassCount(field))
        TIFFGetField(tiff, TIFFTAG_GDAL_NODATA, &length, &text);
    else if (field)
        TIFFGetField(tiff, TIFFTAG_GDAL_NODATA, &text);
    bool isNumber = false;
    const double number =
        QByteArray(text, length > 0 ? qsizetype(qstrnlen(text, length)) : -1).toDouble(&isNumber);
    return isNumber ? float(number) : NAN;
}

template <typename Number>
float tiffNumber(const char *bytes)
{
    return float(qFromUnaligned<Number>(bytes));
}

} // namespace

bool isTiff(const QByteArray &bytes)
{
    return QByteArrayList{"49492a00", "4d4d002a", "49492b00", "4d4d002b"}.contains(bytes.left(4).toHex());
}

std::optional<Samples> decodeDeepTiff(const QByteArray &bytes, const QString &path, int mostChannels)
{
    QBuffer source;
    source.setData(bytes);
    std::ignore = source.open(QIODevice::ReadOnly);
    QString reason;
    const Tiff owner = openTiff(source, reason);
    TIFF *tiff = owner.get();
    if (!tiff)
        failToDecode(path, reason);
    const auto width = tiffField<uint32_t>(tiff, TIFFTAG_IMAGEWIDTH);
    const auto height = tiffField<uint32_t>(tiff, TIFFTAG_IMAGELENGTH);
    requireImageSize(path, width, height);
    const int bits = tiffField<uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE);
    const int channels = tiffField<uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL);
    const int format = tiffField<uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT);
    static const QMap<std::pair<int, int>, float (*)(const char *)> readers{
        {{SAMPLEFORMAT_UINT, 16}, tiffNumber<quint16>},    {{SAMPLEFORMAT_UINT, 32}, tiffNumber<quint32>},
        {{SAMPLEFORMAT_INT, 16}, tiffNumber<qint16>},      {{SAMPLEFORMAT_INT, 32}, tiffNumber<qint32>},
        {{SAMPLEFORMAT_IEEEFP, 16}, tiffNumber<qfloat16>}, {{SAMPLEFORMAT_IEEEFP, 32}, tiffNumber<float>},
        {{SAMPLEFORMAT_IEEEFP, 64}, tiffNumber<double>}};
    const auto numberAt = readers.value({format, bits});
    if (!numberAt || channels > mostChannels)
        return std::nullopt;

    // A file of strips is read as tiles that are one row high.
    const bool isTiled = TIFFIsTiled(tiff);
    const uint32_t tileWidth = isTiled ? tiffField<uint32_t>(tiff, TIFFTAG_TILEWIDTH) : width;
    const uint32_t tileHeight = isTiled ? tiffField<uint32_t>(tiff, TIFFTAG_TILELENGTH) : 1;
    requireImageSize(path, tileWidth, tileHeight, maxImageSide + 15); // A tile's sides are multiples of 16.
    const bool isInterleaved = tiffField<uint16_t>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
    const size_t step = size_t(bits / 8) * (isInterleaved ? channels : 1);
    const tmsize_t tileBytes = isTiled ? TIFFTileSize(tiff) : TIFFScanlineSize(tiff);
    if (size_t(tileBytes) != step * tileWidth * tileHeight || tileBytes > 1 << 29)
        failToDecode(path, "tile size");
    QByteArray tile(tileBytes, Qt::Uninitialized);

    QImage numbers(int(width), int(height), QImage::Format_ARGB32); // Floats, in a form that Qt can turn.
    if (numbers.isNull())
        throw std::bad_alloc();
    const float noData = noDataOf(tiff);
    for (uint32_t top = 0; top < height; top += tileHeight) {
        for (uint32_t left = 0; left < width; left += tileWidth) {
            if ((isTiled ? TIFFReadTile(tiff, tile.data(), left, top, 0, 0)
                         : TIFFReadScanline(tiff, tile.data(), top)) < 0)
                failToDecode(path, reason);
            for (uint32_t y = 0; y < std::min(tileHeight, height - top); ++y) {
                float *row = reinterpret_cast<float *>(numbers.scanLine(int(top + y))) + left;
                for (uint32_t x = 0; x < std::min(tileWidth, width - left); ++x) {
                    const float number = numberAt(tile.constData() + step * (size_t(y) * tileWidth + x));
                    row[x] = number == noData ? NAN : number;
                }
            }
        }
    }
    numbers = upright(numbers, tiffField<uint16_t>(tiff, TIFFTAG_ORIENTATION));
    const auto *first = reinterpret_cast<const float *>(numbers.constBits());
    return Samples{numbers.size(),
                   bits,
                   format == SAMPLEFORMAT_UINT  ? Samples::Type::Unsigned
                   : format == SAMPLEFORMAT_INT ? Samples::Type::Signed
                                                : Samples::Type::Float,
                   {first, first + size_t(width) * height}};
}

} // namespace sward
