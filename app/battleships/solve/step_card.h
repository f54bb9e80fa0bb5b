#pragma once

#include "app/battleships/solve/reading.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace gridwright::battleships {

/// A page's words, with the ways on from it.
class StepCard : public QWidget {
    Q_OBJECT
public:
    /// `withHelp` makes the technique's name a link to its help page.
    explicit StepCard(bool withHelp);

    /// `links` are listed under the sentence, but for any that are empty.
    void showPage(const Page& page, const QStringList& links = {});
    QPushButton& nextButton() const { return *m_next; }
    /// Q asks the page's question, and L goes to the next claim that is like it.
    bool takeKey(const QKeyEvent& event);

signals:
    void asked();
    void chosen(int alike);
    void linkPicked(int link);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    /// Watches the window's height.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The innermost supposition is in the pill, and any for which that has no room are under the sentence.
    void showTrail(const Page& page);
    /// Fits what does not wrap to the card's width.
    void fitWords();
    int innerWidth() const;
    void showChips();
    void fitWindow();

    QLabel* m_trail;
    QPushButton* m_help;
    QLabel* m_heading;
    QLabel* m_sentence;
    QLabel* m_outerCases;
    QLabel* m_alikeCaption;
    std::vector<QPushButton*> m_chips;
    QPushButton* m_moreChips;
    std::vector<QPushButton*> m_links;
    QPushButton* m_question;
    QWidget* m_strut = nullptr;
    QLabel* m_place;
    QPushButton* m_next;
    bool m_withHelp;
    Technique m_technique = Technique::LineFull;
    std::optional<Page> m_page;
    QStringList m_linkTexts;
    QString m_spoken;
    QStringList m_alike;
    int m_chosen = 0;
    /// The claims that have chips in sight.
    int m_firstChip = 0;
    int m_chipsInSight = 0;
};

} // namespace gridwright::battleships
