@param int total
@param int left
@param String id = null
<span id="${id}" class="pips" role="img" aria-label="${left} of ${total} slots left">
    @for(int i = 0; i < total; i++)<i class="${i < left ? "full" : null}"></i>@endfor
</span>
