# The part of QScintilla that Sward uses. Its own build needs a qmake for Windows, and Qt's printing.
cmake_minimum_required(VERSION 3.22)
project(QScintilla LANGUAGES CXX)
find_package(Qt6 REQUIRED COMPONENTS Widgets)

file(GLOB sources ${SOURCE}/src/*.cpp ${SOURCE}/src/*.h ${SOURCE}/src/Qsci/*.h ${SOURCE}/scintilla/src/*.cpp
     ${SOURCE}/scintilla/lexlib/*.cpp)
list(FILTER sources EXCLUDE REGEX "/qsciprinter|/qscilexer[a-z0-9]|/MacPasteboardMime")
add_library(qscintilla2_qt6 SHARED ${sources} ${SOURCE}/src/qscilexercpp.cpp ${SOURCE}/src/Qsci/qscilexercpp.h
            ${SOURCE}/scintilla/lexers/LexCPP.cpp)
set_target_properties(qscintilla2_qt6 PROPERTIES AUTOMOC ON)
target_compile_definitions(qscintilla2_qt6 PRIVATE QSCINTILLA_MAKE_DLL SCINTILLA_QT SCI_LEXER INCLUDE_DEPRECATED_FEATURES)
target_include_directories(qscintilla2_qt6 PRIVATE ${SOURCE}/src ${SOURCE}/scintilla/include ${SOURCE}/scintilla/lexlib
                           ${SOURCE}/scintilla/src)
target_link_libraries(qscintilla2_qt6 PRIVATE Qt6::Widgets)

install(TARGETS qscintilla2_qt6)
install(DIRECTORY ${SOURCE}/src/Qsci TYPE INCLUDE)
