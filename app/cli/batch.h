#pragma once

#include "app/cli/input.h"
#include "app/common/answer.h"

#include <QCoreApplication>

namespace gridwright::cli {

struct Request {
    std::vector<std::string> puzzles;
    bool json = false;
    double timeout = 60;
};

/// Answers every puzzle of a request on all cores, and prints the answers in order.
Exit answerAll(const Request& request, const std::function<Result<Answer>(const Entry&, const Control&)>& answer);

/// Writes what had to be guessed or left out of one of the puzzles to standard error.
void tellDoubts(const std::vector<Item>& items, std::size_t index);

/// Does numbered pieces of work on all cores. Each returns a function that prints its result; those run in order, one
/// at a time, and one that returns false ends the batch.
void inOrder(std::size_t pieces, const std::function<std::function<bool()>(std::size_t, const Control&)>& work);

/// An object on a line of its own, with no control character left in it.
std::string lineOf(const Json& json);

} // namespace gridwright::cli
