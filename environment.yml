# What Gridwright needs on a Linux system without apt. Nothing is pinned, so this gives the newest of each.
name: gridwright
channels:
  - conda-forge
dependencies:
  - gcc_linux-64
  - gxx_linux-64
  - gxx
  - cmake
  - ninja
  - qt6-main
  - libgl-devel
  - cadical
  - cli11
  - fmt
  - giflib
  - icu
  - nlohmann_json
  - libopencv
  - tesseract
  - font-inter
  - font-ttf-dejavu
  # For the tests.
  - font-ttf-opensans
  - open-fonts
  - gtest
  - nodejs
  - poppler
  - python
