@import java.util.Locale
@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.research.Outlook
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param Outlook.PerSuccess each
${String.format(Locale.ROOT, "%.1f", each.attempts())} attempts, ${f.money(Math.round(each.money()))} and ${Phrase.count(Math.round(each.days()), "day")}
