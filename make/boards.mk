# Firmware, on boards that QEMU emulates; see docs/firmware.md.

BOARD ?= m3
ON_BOARD = examples/board/board.sh $(BOARD)
BOARD_CC = $(shell $(ON_BOARD) compiler)
BARE_COMPILERS := arm-none-eabi-gcc riscv64-unknown-elf-gcc

.PHONY: board-demo board-plugins check-boards have-board-packages

have-board-packages:
	@$(PACKAGES) install boards

# Each compiler needs a plugin of its own.
$(BARE_COMPILERS:%=$(B)/%/dyncount.so): $(B)/%/dyncount.so: have-board-packages
	$(MAKE) O=$(@D) CC=$* plugin

board-plugins: $(BARE_COMPILERS:%=$(B)/%/dyncount.so)

board-demo: tool
	$(MAKE) $(B)/$(BOARD_CC)/dyncount.so
	$(ON_BOARD) link -Os -fplugin=$(B)/$(BOARD_CC)/dyncount.so \
	  -fplugin-arg-dyncount-freestanding -fplugin-arg-dyncount-functions=next,process \
	  examples/board/main.c -o $(B)/firmware.elf
	$(ON_BOARD) run $(B)/firmware.elf < /dev/null > $(B)/console.log
	$(O)/dyncount report --elf $(B)/firmware.elf $(B)/console.log

check-boards: board-plugins
	$(MAKE) TESTS=firmware/ BOARD_PLUGINS=$(B) check
