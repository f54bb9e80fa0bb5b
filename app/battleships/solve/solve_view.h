#pragma once

#include "app/battleships/board_document.h"
#include "app/battleships/solve/proof_player.h"
#include "app/common/mode_view.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace gridwright::battleships {

class CaseTreeView;
class FleetView;
class OutlineView;
class StepCard;
class WhyNotTool;

/// Shows a board's proof, which grows as the worker finds it; or for a while, the reply to a question.
class SolveView : public ModeView {
    Q_DECLARE_TR_FUNCTIONS(battleships::SolveView)
public:
    explicit SolveView(BoardDocument& document);

    /// The reason for one mark, or one hint, is less than the answer.
    bool showsAnswer() const override;
    Picture picture() const override { return pictureOf(m_player.scene(), m_document.about()); }
    const ProofPlayer& player() const { return m_player; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void makePanel();
    void makeTransport();
    void start();
    void ask(Question question);
    void openReply();
    void askWhyNot(const Case& guess);
    /// Enter presses Next, unless the keys have just taken the cursor to a cell.
    bool takeBoardKey(const QKeyEvent& event);
    /// Goes to the beat that the editor has asked for, if the proof is whole.
    void turnToWantedBeat();
    /// Leaves a reply for the proof, where the reader was.
    void returnToProof();
    /// Goes back to the question before this one, or else to the game or the proof.
    void returnToAsker();
    void showNotice(const Argument::Notice& notice);
    void showIdeas();
    void showPage();
    void showTree(bool isShown);
    void explainCell(Cell cell);

    BoardDocument& m_document;
    Argument m_proof;
    Argument m_reply;
    ProofPlayer m_player;
    /// The question whose reply is open, after those that led to it.
    std::vector<Question> m_questions;
    ProofPlayer::Place m_placeInProof;
    /// Empty until the proof is whole.
    std::optional<Argument::Notice> m_noticeOnProof;
    std::optional<int> m_wantedBeat;
    /// The beat that answers the last click on a cell, and the earlier ones that it rests on.
    std::vector<int> m_grounds;
    bool m_isCellPicked = false;

    TransportBar* m_transport = nullptr;
    QComboBox* m_pace = nullptr;
    QWidget* m_detour = nullptr;
    QLabel* m_detourTitle = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_toProof = nullptr;
    StepCard* m_card = nullptr;
    WhyNotTool* m_whyNot = nullptr;
    FleetView* m_fleet = nullptr;
    QLabel* m_outlineTitle = nullptr;
    QPushButton* m_skip = nullptr;
    QPushButton* m_treeLink = nullptr;
    OutlineView* m_outline = nullptr;
    CaseTreeView* m_tree = nullptr;
    QLabel* m_why = nullptr;
    QPushButton* m_wayBack = nullptr;
};

} // namespace gridwright::battleships
