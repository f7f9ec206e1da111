find_package(QCustomPlotQt6 REQUIRED)

set(HEADFRAME_WIDGET_HEADERS <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QMenu>
    <QPainter> <QPushButton> <QStyleOption> <QThreadPool> <QTreeWidget> CACHE INTERNAL "")
headframe_precompiled_header(ui HEADERS ${HEADFRAME_WIDGET_HEADERS} LINKS Qt6::Widgets)

headframe_library(ui PCH ui
    PUBLIC headframe_api headframe_service headframe_settings headframe_storage Qt6::Network Qt6::Widgets
    PRIVATE headframe_coins headframe_desktop headframe_doctor headframe_import headframe_language QCustomPlotQt6::QCustomPlotQt6)
