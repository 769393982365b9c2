name: dwell
build:
  cmake: .
  kconfig: zephyr/Kconfig
