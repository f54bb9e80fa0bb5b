#pragma once

#include <QApplication>
#include <QBoxLayout>
#include <QJsonObject>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTimer>
#include <algorithm>
#include <chrono>
#include <functional>
#include <stop_token>
