@import java.util.List
@import org.ledgerdemain.projections.table.Link
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param List<Link> links
@for(var link : links)
    <a href="${f.url(link)}">${link.text()}</a>
@endfor
