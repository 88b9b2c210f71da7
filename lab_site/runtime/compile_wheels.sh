#!/usr/bin/env bash
# Cross-compile matplotlib, kiwisolver and a minimal Pillow (zlib only: no JPEG,
# WebP or font support) for Pyodide 314.x. `make wheels` runs this.
#
#   compile_wheels.sh WORK_DIR OUT_DIR
#
# Needs Debian 12 on x86-64 with micromamba, npm, apt-get and dpkg-dev. Inputs come
# from the package registries, by name; nothing is installed outside WORK_DIR.
# One upstream line is changed (see pack). A rerun reuses WORK_DIR: delete it after
# changing a version or a flag.
set -euo pipefail
export LC_ALL=C PIP_ROOT_USER_ACTION=ignore

# The versions in Pyodide's own lock file, so that the wheels get the same names.
PYODIDE=314.0.8 MATPLOTLIB=3.10.8 PILLOW=12.2.0 KIWISOLVER=1.5.0
PLATFORM=pyemscripten_2026_0_wasm32
BUILT=("matplotlib==$MATPLOTLIB" "pillow==$PILLOW" "kiwisolver==$KIWISOLVER")

[ $# -eq 2 ] || { echo "usage: $0 WORK_DIR OUT_DIR" >&2; exit 2; }
mkdir -p "$1" "$2"
WORK=$(realpath "$1") OUT=$(realpath "$2")
cd "$WORK"
step() { printf '[%4ds] %s\n' "$SECONDS" "$*"; }

step "toolchain"
[ -x env/bin/emcc ] ||
  micromamba create -y -q -r "$WORK/mamba" -p "$WORK/env" -c conda-forge \
    emscripten=4.0.9 python=3.14 pip
[ -f "pyodide-$PYODIDE.tgz" ] || npm pack --silent "pyodide@$PYODIDE"
tar xzf "pyodide-$PYODIDE.tgz" package/python_stdlib.zip
export PATH=$WORK/env/bin:$PATH EMCC_CORES=1 BINARYEN_CORES=1
export SOURCE_DATE_EPOCH=315532800 # fixed dates in the wheels
python -m pip install -q pybind11==3.0.1 cppy==1.3.1 setuptools==84.2.1 \
  setuptools-scm==10.3.4 wheel==0.48.0

step "sources"
if [ ! -f src/.done ]; then
  rm -rf src
  mkdir -p src stub apt/{lists/partial,cache,parts}
  # pip asks an sdist's backend for metadata, and matplotlib's would start a whole
  # native build that downloads FreeType. This stand-in just returns PKG-INFO.
  cat > stub/mesonpy.py <<'PY'
import os, shutil
def prepare_metadata_for_build_wheel(directory, config_settings=None):
    os.mkdir(f"{directory}/matplotlib.dist-info")
    shutil.copy("PKG-INFO", f"{directory}/matplotlib.dist-info/METADATA")
    return "matplotlib.dist-info"
PY
  PYTHONPATH=$WORK/stub python -m pip download -q --no-deps --no-build-isolation \
    --no-binary :all: -d src "${BUILT[@]}"
  for sdist in src/*.tar.gz; do tar xzf "$sdist" -C src; done
  # The Python files, data and metadata are taken from the official Linux wheels.
  python -m pip download -q --no-deps --only-binary :all: -d native "${BUILT[@]}"
  # Debian source packages, through a private copy of the system's apt sources.
  sed 's/^Types: deb$/Types: deb-src/' /etc/apt/sources.list.d/debian.sources \
    > apt/parts/src.sources
  apt=(apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$WORK/apt/parts"
    -o "Dir::State::lists=$WORK/apt/lists" -o "Dir::Cache=$WORK/apt/cache")
  "${apt[@]}" update
  (cd src && "${apt[@]}" source freetype qhull zlib > /dev/null)
  touch src/.done
fi
MPL=src/matplotlib-$MATPLOTLIB PIL=src/pillow-$PILLOW KIWI=src/kiwisolver-$KIWISOLVER
AGG=$MPL/extern/agg24-svn
FT=$(echo src/freetype-*) QHULL=$(echo src/qhull-*) ZLIB=$(echo src/zlib-*)

step "wasm32 Python headers"
rm -rf include
cp -r env/include/python3.14 include
python - <<'PY'
# Every macro in pyconfig.h gets the value that Pyodide's own build recorded.
import re, zipfile
from pathlib import Path
scope = {}
with zipfile.ZipFile("package/python_stdlib.zip") as stdlib:
    exec(stdlib.read("_sysconfigdata__emscripten_wasm32-emscripten.py"), scope)
config, header = scope["build_time_vars"], Path("include/pyconfig.h")
names = set(re.findall(r"#\s*(?:define|undef) (\w+)", header.read_text()))
lines = [f"#define {name} {config[name]}" for name in sorted(names) if config.get(name)]
lines += ["#ifndef _GNU_SOURCE", "#define _GNU_SOURCE 1", "#endif"]
header.write_text("#pragma once\n" + "\n".join(lines) + "\n")
PY

ABI=(-fPIC -fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
COMMON=("${ABI[@]}" -O2 -g0 -DNDEBUG -fvisibility=hidden "-ffile-prefix-map=$WORK=."
  -Iinclude "-I$(python -c 'import pybind11; print(pybind11.get_include())')")

compile() { # NAME FLAG... -- SOURCE...   (objects go to obj/NAME/)
  local name=$1 flags=() source object
  step "compile $name"
  shift
  while [ "$1" != -- ]; do flags+=("$1"); shift; done
  shift
  mkdir -p "obj/$name"
  for source; do
    object=obj/$name/$(basename "$source").o
    [ -f "$object" ] && continue
    case $source in
      *.c) emcc "${COMMON[@]}" "${flags[@]}" -c "$source" -o "$object" ;;
      *) em++ -std=c++17 "${COMMON[@]}" "${flags[@]}" -c "$source" -o "$object" ;;
    esac
  done
}

link() { # MODULE_PATH OBJECT...   (exports only the module's init function)
  local module=$1 target=so/$1.cpython-314-wasm32-emscripten.so
  shift
  mkdir -p "$(dirname "$target")"
  # -O1 skips wasm-opt: the binaryen that conda-forge pairs with emcc is too old for it.
  [ -f "$target" ] || em++ "${ABI[@]}" -O1 -g0 -Wno-version-check -sSIDE_MODULE=2 \
    "-sEXPORTED_FUNCTIONS=_PyInit_$(basename "$module")" "$@" -o "$target"
}

compile kiwisolver "-I$KIWI" "-I$(python -c 'import cppy; print(cppy.get_include())')" \
  -- "$KIWI"/py/src/*.cpp
link kiwisolver/_cext obj/kiwisolver/*.o

compile zlib -Wno-deprecated-non-prototype \
  -- "$ZLIB"/{adler32,crc32,deflate,inffast,inflate,inftrees,trees,zutil}.c
compile pillow -DHAVE_LIBZ "-DPILLOW_VERSION=\"$PILLOW\"" "-I$ZLIB" \
  -- "$PIL"/src/{_imaging,decode,encode,map,display,outline,path}.c "$PIL"/src/libImaging/*.c
compile pillow_extra -- "$PIL"/src/{_imagingmath,_imagingmorph}.c
link PIL/_imaging obj/{pillow,zlib}/*.o
link PIL/_imagingmath obj/pillow_extra/_imagingmath.c.o obj/pillow/Mode.c.o
link PIL/_imagingmorph obj/pillow_extra/_imagingmorph.c.o obj/pillow/Mode.c.o

compile freetype -DFT2_BUILD_LIBRARY "-I$FT/include" \
  -- "$FT"/src/base/ft{base,bbox,bitmap,debug,glyph,init,mm,system,type1}.c \
  "$FT"/src/{autofit/autofit,bdf/bdf,cff/cff,cid/type1cid,gzip/ftgzip,lzw/ftlzw}.c \
  "$FT"/src/{pcf/pcf,pfr/pfr,psaux/psaux,pshinter/pshinter,psnames/psnames}.c \
  "$FT"/src/{raster/raster,sdf/sdf,sfnt/sfnt,smooth/smooth,svg/svg}.c \
  "$FT"/src/{truetype/truetype,type1/type1,type42/type42,winfonts/winfnt}.c
compile qhull -- "$QHULL"/src/libqhull_r/*_r.c
compile agg "-I$AGG/include" \
  -- "$AGG"/src/agg_{bezier_arc,curves,image_filters,trans_affine,vpgen_segmentator}.cpp \
  "$AGG"/src/agg_vcgen_{contour,dash,stroke}.cpp
compile matplotlib "-I$AGG/include" "-I$FT/include" "-I$QHULL/src" \
  -Wno-c++11-narrowing -DMPL_DEVNULL=/dev/null '-DFREETYPE_BUILD_TYPE="system"' \
  -- "$MPL"/src/{_backend_agg,ft2font,tri/_tri}{,_wrapper}.cpp \
  "$MPL"/src/{_c_internal_utils,_image_wrapper,_path_wrapper,_qhull_wrapper,py_converters}.cpp

step "link matplotlib"
M=obj/matplotlib
link matplotlib/backends/_backend_agg $M/_backend_agg*.o obj/agg/*.o
link matplotlib/_c_internal_utils $M/_c_internal_utils*.o
link matplotlib/ft2font $M/ft2font*.o obj/freetype/*.o
link matplotlib/_image $M/_image*.o $M/py_converters*.o obj/agg/*.o
link matplotlib/_path $M/_path*.o obj/agg/*.o
link matplotlib/_qhull $M/_qhull*.o obj/qhull/*.o
link matplotlib/_tri $M/_tri*.o

pack() { # NAME-VERSION PACKAGE [LICENCE_NAME=FILE]...
  local tree=tree/$1 info=tree/$1/$1.dist-info licence
  rm -rf "$tree"
  python -m wheel unpack -d tree native/"$1"-*.whl > /dev/null
  find "$tree" -name '*.so' -delete
  rm -rf "$tree"/*.libs "$info/sboms" "$tree"/{matplotlib,mpl_toolkits/*}/tests
  cp -r "so/$2" "$tree"
  if [ "$2" = matplotlib ]; then
    # The "building the font cache" notice needs a thread, and Pyodide has none.
    sed -i 's/^        timer.start()$/        # Changed for Pyodide (no threads): the timer is not started./' \
      "$tree/matplotlib/font_manager.py"
    grep -q 'Changed for Pyodide' "$tree/matplotlib/font_manager.py"
  fi
  mkdir -p "$info/licenses"
  for licence in "${@:3}"; do cp "${licence#*=}" "$info/licenses/${licence%%=*}"; done
  printf '%s\n' "Wheel-Version: 1.0" "Generator: compile_wheels.sh (unofficial, emscripten 4.0.9)" \
    "Root-Is-Purelib: false" "Tag: cp314-cp314-$PLATFORM" > "$info/WHEEL"
  chmod -R u=rwX,go=rX "$tree"
  python -m wheel pack -d "$OUT" "$tree" > /dev/null
}

step "wheels"
SITE=env/lib/python3.14/site-packages
pack "kiwisolver-$KIWISOLVER" kiwisolver "LICENSE_CPPY=$(find $SITE/cppy-*.dist-info -name LICENSE)"
pack "pillow-$PILLOW" PIL "LICENSE=$PIL/LICENSE" "LICENSE_ZLIB=$ZLIB/LICENSE"
pack "matplotlib-$MATPLOTLIB" matplotlib "LICENSE_AGG=$AGG/src/copying" \
  "LICENSE_FREETYPE=$FT/docs/FTL.TXT" "LICENSE_FREETYPE_PARTS=$FT/debian/copyright" \
  "LICENSE_QHULL=$QHULL/COPYING.txt" \
  "LICENSE_PYBIND11=$(find $SITE/pybind11-*.dist-info -name LICENSE)"
(cd "$OUT" && sha256sum -- *.whl > SHA256SUMS)
step "done"
